"""The Extra level pack."""
