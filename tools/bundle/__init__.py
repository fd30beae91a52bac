"""The game as an archive that needs no Python. docs/platforms.md describes it."""
