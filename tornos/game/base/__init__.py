"""The words that every part of the game uses."""
