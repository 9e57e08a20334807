"""Textual's widgets, for where people type, choose and read. Each is imported only when needed."""
