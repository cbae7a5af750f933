"""Slides. Each format's reader gives its shapes to a `Deck`, which puts them in order."""
