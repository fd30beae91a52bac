"""How each page looks."""
