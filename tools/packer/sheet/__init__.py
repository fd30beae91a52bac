"""The printed sheet. Its messages are in the game's catalogues."""
