"""What the reader did to each document, kept between sittings. Nothing here needs Qt."""
