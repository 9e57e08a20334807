"""Worlds that are given as a table of transitions: in TOML, a spreadsheet or Gymnasium."""

TABLE_KEYS = ("transitions", "gym")
"""The settings that make a scene a table's."""
