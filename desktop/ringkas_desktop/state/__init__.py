"""What is open and what the reader chose. Nothing here draws."""
