"""Agents for worlds that are described by numbers, with too many states to list."""
