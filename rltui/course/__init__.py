"""Lessons: reading them, running them, proving them, and remembering progress."""
