"""Textual's widgets, for where people type, choose and read."""
