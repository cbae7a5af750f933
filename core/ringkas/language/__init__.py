"""What depends on a text's language: which it is, where its sentences end, and its terms."""
