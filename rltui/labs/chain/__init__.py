from rltui.labs.chain.lab import Chain

LAB = Chain
