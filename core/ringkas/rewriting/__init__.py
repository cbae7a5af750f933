"""Chosen sentences to shorter ones. Nothing here knows how they were chosen."""
