from rltui.labs.box.lab import Box

LAB = Box
