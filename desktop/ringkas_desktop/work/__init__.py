"""Slow or risky work, done in child processes so that the window never waits or crashes."""
