"""Put a document's sentences in order of merit, by each of the methods."""
