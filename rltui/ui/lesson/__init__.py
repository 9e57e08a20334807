"""A lesson on screen: the lab page with text, its recap, and the review of missed questions."""
