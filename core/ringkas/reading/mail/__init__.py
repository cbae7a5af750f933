"""E-mail: .eml and .msg files, and mail that is pasted or saved as text."""
