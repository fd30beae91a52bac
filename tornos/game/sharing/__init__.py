"""Challenges, packs and progress on their way in and out."""
