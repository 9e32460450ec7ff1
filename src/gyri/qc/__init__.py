"""Quality control: measurements, and the rules that turn them into a status."""
