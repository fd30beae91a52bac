"""The pages that show packs and make them: the level list, its forms, and the editor."""
