"""The browser edition: the tools that build it, and the front end that they ship."""
