"""Read the lines of text in a picture. Its libraries are heavy: import these on first use."""
