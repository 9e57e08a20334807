"""The mathematics. Learners read these functions on screen, so each reads like its equation."""
