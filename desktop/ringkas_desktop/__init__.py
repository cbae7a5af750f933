"""The Ringkas window."""
