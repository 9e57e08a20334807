"""The child process in which nets are trained, and a lab's link to it."""
