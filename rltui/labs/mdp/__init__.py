from rltui.labs.mdp.lab import Mdp

LAB = Mdp
