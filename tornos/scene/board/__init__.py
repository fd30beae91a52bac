"""The board: its pieces, their motion, and the marks on it."""
