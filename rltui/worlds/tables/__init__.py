"""Worlds that are given as a table of transitions: in TOML, a spreadsheet or Gymnasium."""
