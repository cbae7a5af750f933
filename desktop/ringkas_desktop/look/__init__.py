"""Colours, icons and the small controls that every screen is made of."""
