from rltui.common.work import complete
from rltui.labs import lab_class
from rltui.labs.figures import Experiment, open_figure
from rltui.labs.scenes import load_scene


def open_lab(name, scene=None, seed=0, **settings):
    kind = lab_class(name)
    return kind(load_scene(kind, scene).changed(settings), seed)


def answer(name, scene=None, seed=0, **settings):
    """What `rltui run --json` prints."""
    lab = open_lab(name, scene, seed, **settings)
    try:
        return complete(lab.report()).json
    finally:
        lab.close()


def figure_lines(name, seed=0, **settings):
    experiment = Experiment(open_figure(name).changed(settings), seed)
    complete(experiment.compute())
    return experiment.chart().series
