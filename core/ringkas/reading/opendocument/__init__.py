"""OpenDocument text, in a document or on slides."""
