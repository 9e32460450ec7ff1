"""Training. Only `recipe` can be imported without torch."""
