"""The child process that runs the learner's code. It guards against mistakes, not malice."""
