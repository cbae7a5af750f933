"""What the formats with markup share: from styled runs of text to blocks."""
