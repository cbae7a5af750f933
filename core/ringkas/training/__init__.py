"""Training and export of the shipped models. Only this package may import torch."""
