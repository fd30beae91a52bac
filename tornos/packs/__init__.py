"""Level packs: reading `pack.toml` and finding packs. Internal; the file format is public."""
