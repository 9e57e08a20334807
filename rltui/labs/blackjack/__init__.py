from rltui.labs.blackjack.lab import BlackjackLab

LAB = BlackjackLab
