"""Finding what answers a question: by words in every sentence, then by reading the best few."""
