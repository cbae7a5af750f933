"""PDF: pages of positioned text, then lines, stacks of lines, paragraphs and their marks."""
