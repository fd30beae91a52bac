"""Scripts that make the daily list and the translation catalogues."""
