"""The output directory: its layout, its files, and the rules for replacing them."""
