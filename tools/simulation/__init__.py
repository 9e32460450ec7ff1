"""Simulated scans and artifacts for training."""
