"""PDF: pages of positioned text, then lines, blocks, paragraphs and their roles."""
