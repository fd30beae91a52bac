"""The desktop host: pyglet window, renderer, audio, clipboard and files. Internal."""
