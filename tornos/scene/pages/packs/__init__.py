"""How the level list, its forms and the editor look."""
