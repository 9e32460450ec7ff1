"""Builders of the training sets."""
