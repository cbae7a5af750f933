"""Training of the quick reader of scans, on lines that it prints and spoils itself."""
