"""Subtitles (.srt, .vtt) as running sentences."""
