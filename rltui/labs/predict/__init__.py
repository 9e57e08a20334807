from rltui.labs.predict.lab import Predict

LAB = Predict
