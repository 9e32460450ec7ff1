"""From scans to network input and back: masks, geometry and intensities."""
