"""`tornos-packer`, the tool for making level packs. Its command line is its only API."""
