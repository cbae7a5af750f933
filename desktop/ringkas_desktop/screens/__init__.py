"""The screens that take turns in the window."""
