from rltui.labs.deep.lab import Deep

LAB = Deep
