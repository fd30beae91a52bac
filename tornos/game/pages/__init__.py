"""What each page does. `scene.pages` has how it looks."""
