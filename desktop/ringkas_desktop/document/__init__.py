"""The left of the reading screen: the document, with its key sentences highlighted."""
