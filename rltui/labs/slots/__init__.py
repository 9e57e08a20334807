from rltui.labs.slots.lab import Slots

LAB = Slots
