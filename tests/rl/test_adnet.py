import numpy as np
import pytest

from rltui.labs.ads.orders import Build
from rltui.labs.ads.scores import moving_average
from rltui.labs.ads.settings import CLASSIC, TUNED
from rltui.labs.ads.worlds import StackedShops, hidden_clicks
from rltui.rl.ads import temperature

torch = pytest.importorskip("torch")
torch.set_num_threads(1)

from rltui.labs.ads.nets import Nets  # noqa: E402
from rltui.labs.ads.stacked import StackedNets, first_weights  # noqa: E402
from rltui.rl.adnet import train_step  # noqa: E402

RECIPES = pytest.mark.parametrize("recipe", [CLASSIC, TUNED], ids=["classic", "tuned"])


def sequential_copy(weights, recipe, run):
    layers = [torch.nn.Linear(10, 100), torch.nn.ReLU(), torch.nn.Linear(100, 10)]
    net = torch.nn.Sequential(*layers, *([torch.nn.ReLU()] if recipe.output_relu else []))
    for parameter, stacked in zip(net.parameters(), weights, strict=True):
        parameter.data = stacked[run].detach().T.squeeze().clone().contiguous()
        parameter.requires_grad_(parameter.ndim == 2 or not recipe.separate_shops)
    return net


@RECIPES
@pytest.mark.parametrize("runs", [1, 3])
def test_each_net_is_an_nn_sequential_step_for_step(recipe, runs):
    rng, run = np.random.default_rng(0), runs - 1
    nets = Nets(Build(hidden_clicks(runs, 10, 10, rng), recipe, rng))
    reference = sequential_copy(nets.weights, recipe, run)
    adam = torch.optim.Adam(reference.parameters(), lr=0.01)
    for _ in range(100):
        shop, predicted, _, ad, clicks = (column[0, run] for column in nets.train(1))
        output = reference(torch.eye(10)[shop])
        target = output.detach().clone()
        target[ad] = clicks
        assert predicted == pytest.approx(output.detach().numpy(), abs=1e-3)
        adam.zero_grad()
        torch.nn.MSELoss()(output, target).backward()
        adam.step()
    assert nets.beliefs()[run] == pytest.approx(reference(torch.eye(10)).detach().numpy(), abs=1e-3)


@RECIPES
def test_a_stack_of_one_meets_the_same_visitors_and_shows_the_same_ads_as_the_plain_net(recipe):
    truth = hidden_clicks(1, 10, 10, np.random.default_rng(0))
    plain, rng = Nets(Build(truth, recipe, np.random.default_rng(1))), np.random.default_rng(1)
    shops = StackedShops(truth, rng, spare_rolls=1)
    stack = StackedNets(first_weights(truth.shape, recipe, rng), recipe, shops)
    for visitors in range(100):
        shop, _, chances, ad, clicks = train_step(
            shops, stack, recipe.tau, recipe.cooling, visitors
        )
        visit = plain.train(1)
        assert (visit.shop[0], visit.ad[0], visit.clicks[0]) == (shop, ad, clicks)
        assert visit.chances[0] == pytest.approx(chances, abs=1e-4)


def test_classic_weights_start_as_nn_linears_do():
    weights = first_weights((50, 10, 10), CLASSIC, np.random.default_rng(0))
    largest = [weight.abs().max().item() for weight in weights]
    assert largest == pytest.approx([10**-0.5, 10**-0.5, 0.1, 0.1], rel=0.02)


def test_the_moving_average_starts_at_the_first_step_and_keeps_the_last():
    values = np.array([2.0, 4, 6, 8, 100])
    assert moving_average(values, 3, np.arange(5)).tolist() == [2, 3, 4, 6, 38]


def test_cooling():
    assert [temperature(1.6, 100, step) for step in (0, 100, 200, 10**6)] == [1.6, 0.8, 0.4, 0.05]
    assert temperature(1.6, 0, 10**6) == 1.6
    assert temperature(0.01, 100, 500) == 0.01
