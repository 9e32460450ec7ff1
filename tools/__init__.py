"""Development tools, outside the wheel. Run each as `python -m tools.PACKAGE.MODULE`."""
