"""What every layer above the mathematics shares: language, errors, files and long work."""
