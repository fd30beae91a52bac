"""Draws every sprite and synthesises every sound of the game. See docs/art.md."""
