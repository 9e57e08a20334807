"""The parts of the gallery of figures."""
