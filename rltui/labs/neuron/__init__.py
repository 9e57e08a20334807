from rltui.labs.neuron.lab import NeuronLab

LAB = NeuronLab
