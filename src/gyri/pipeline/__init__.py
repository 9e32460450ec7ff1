"""The steps from scans in memory to a segmentation."""
