"""A document's sections, which of them are its chapters, and its pages' printed numbers."""
