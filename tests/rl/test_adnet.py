import numpy as np
import pytest

from rltui.labs.ads.orders import Build
from rltui.labs.ads.scores import moving_average
from rltui.labs.ads.settings import CLASSIC, TUNED
from rltui.labs.ads.worlds import Worlds, new_worlds
from rltui.rl.ads import temperature

torch = pytest.importorskip("torch")
torch.set_num_threads(1)

from rltui.labs.ads.nets import Nets, first_weights  # noqa: E402

RECIPES = pytest.mark.parametrize("recipe", [CLASSIC, TUNED], ids=["classic", "tuned"])


def sequential_copy(weights, recipe, run):
    layers = [torch.nn.Linear(weights[0].shape[1], 100), torch.nn.ReLU(), torch.nn.Linear(100, 10)]
    net = torch.nn.Sequential(*layers, *([torch.nn.ReLU()] if recipe.output_relu else []))
    for parameter, stacked in zip(net.parameters(), weights, strict=True):
        parameter.data = stacked[run].detach().T.squeeze().clone().contiguous()
        parameter.requires_grad_(parameter.ndim == 2 or not recipe.separate_shops)
    return net


@RECIPES
@pytest.mark.parametrize("runs", [1, 3])
@pytest.mark.parametrize("features", [0, 6])
def test_each_net_keeps_step_with_a_plain_sequential_under_torchs_own_adam(recipe, runs, features):
    rng, run = np.random.default_rng(0), runs - 1
    worlds = new_worlds(runs, 10, 10, features, rng)
    inputs = torch.tensor(worlds.features[run]).float() if features else torch.eye(10)
    nets = Nets(Build(worlds, bool(features), recipe, rng))
    assert type(nets.net.layers) is torch.nn.Sequential
    assert (type(nets.net.layers[0]) is torch.nn.Linear) == (runs == 1)
    reference = sequential_copy(nets.weights, recipe, run)
    adam = torch.optim.Adam(reference.parameters(), lr=0.01)
    for _ in range(100):
        shops, predictions, _, ads, rewards = nets.train(1)
        shop, predicted, ad, clicks = (each[0, run] for each in (shops, predictions, ads, rewards))
        output = reference(inputs[shop])
        target = output.detach().clone()
        target[ad] = clicks
        assert predicted == pytest.approx(output.detach().numpy(), abs=1e-3)
        adam.zero_grad()
        torch.nn.MSELoss()(output, target).backward()
        adam.step()
    assert nets.beliefs()[run] == pytest.approx(reference(inputs).detach().numpy(), abs=1e-3)


@RECIPES
def test_stacked_nets_choose_by_softmax_and_meet_the_clicks_of_their_own_worlds(recipe):
    rng = np.random.default_rng(0)
    truth = new_worlds(200, 2, 3, 0, rng).truth
    recipe = recipe._replace(learning_rate=0, cooling=0, tau=0.05)
    nets = Nets(Build(Worlds(np.zeros((200, 2, 0)), truth), False, recipe, rng))
    shop, predicted, chances, ad, clicks = (
        np.concatenate(column) for column in zip(*(nets.train(1) for _ in range(60)), strict=True)
    )
    wanted = torch.softmax(torch.tensor(predicted) / 0.05, 2).numpy()
    assert chances[:, 0] == pytest.approx(wanted[:, 0], abs=1e-4)
    took_the_top = (ad == wanted.argmax(axis=2)).mean()
    assert took_the_top == pytest.approx(wanted.max(axis=2).mean(), abs=0.015)
    assert np.bincount(ad.ravel()) / ad.size == pytest.approx(wanted.mean(axis=(0, 1)), abs=0.015)
    expected = truth[np.arange(200), shop, ad]
    assert (clicks - expected).mean() == pytest.approx(0, abs=0.05)
    variance = (expected * (1 - expected / 10)).mean()
    assert (clicks - expected).var() == pytest.approx(variance, rel=0.06)


def test_classic_weights_start_as_nn_linears_do():
    weights = first_weights(50, 10, 10, CLASSIC, np.random.default_rng(0))
    largest = [weight.abs().max().item() for weight in weights]
    assert largest == pytest.approx([10**-0.5, 10**-0.5, 0.1, 0.1], rel=0.02)


def test_the_moving_average_starts_at_the_first_step_and_keeps_the_last():
    values = np.array([2.0, 4, 6, 8, 100])
    assert moving_average(values, 3, np.arange(5)).tolist() == [2, 3, 4, 6, 38]


def test_cooling():
    assert [temperature(1.6, 100, step) for step in (0, 100, 200, 10**6)] == [1.6, 0.8, 0.4, 0.05]
    assert temperature(1.6, 0, 10**6) == 1.6
    assert temperature(0.01, 100, 500) == 0.01
