"""Word's three formats: .docx, .doc and .rtf."""
