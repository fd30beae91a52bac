"""Sprites, sounds, translations and the daily challenges."""
