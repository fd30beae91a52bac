"""The attempt in play: its moves, its history, and what the solver says of it."""
