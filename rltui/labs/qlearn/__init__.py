from rltui.labs.qlearn.lab import QLearn

LAB = QLearn
