"""Photos, scans and screenshots, which become the pages of a PDF that is kept in memory."""
