"""The right of the reading screen: the summary, and the controls that shape it."""
