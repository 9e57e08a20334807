import numpy as np
import pytest

from rltui.labs.ads.settings import CLASSIC, TUNED
from rltui.rl.ads import hidden_clicks, moving_average, temperature

torch = pytest.importorskip("torch")
AdNets = pytest.importorskip("rltui.rl.adnet").AdNets
torch.set_num_threads(1)


def plain_copy(nets, run):
    layers = [torch.nn.Linear(10, 100), torch.nn.ReLU(), torch.nn.Linear(100, 10)]
    plain = torch.nn.Sequential(*layers, *[torch.nn.ReLU()] * nets.recipe.output_relu)
    for parameter, stacked in zip(plain.parameters(), nets.weights, strict=True):
        parameter.data = stacked[run].detach().T.squeeze().clone().contiguous()
        parameter.requires_grad_(stacked.requires_grad)
    return plain


@pytest.mark.parametrize("recipe", [CLASSIC, TUNED], ids=["classic", "tuned"])
def test_a_stacked_net_is_a_plain_one_step_for_step(recipe):
    rng, run = np.random.default_rng(0), 2
    nets = AdNets(hidden_clicks(3, 10, 10, rng), recipe, rng)
    plain = plain_copy(nets, run)
    adam = torch.optim.Adam(plain.parameters(), lr=0.01)
    for _ in range(100):
        visit = nets.train_step(1.12, rng)
        output = plain(torch.eye(10)[visit.site[run]])
        target = output.detach().clone()
        target[visit.ad[run]] = visit.reward[run]
        loss = torch.nn.MSELoss()(output, target)
        assert visit.predicted[run] == pytest.approx(output.detach().numpy(), abs=1e-3)
        assert visit.loss[run] == pytest.approx(loss.item(), abs=1e-3)
        adam.zero_grad()
        loss.backward()
        adam.step()


def test_classic_weights_start_as_nn_linears_do():
    rng = np.random.default_rng(0)
    nets = AdNets(hidden_clicks(50, 10, 10, rng), CLASSIC, rng)
    largest = [weight.abs().max().item() for weight in nets.weights]
    assert largest == pytest.approx([10**-0.5, 10**-0.5, 0.1, 0.1], rel=0.02)


def test_the_moving_average_starts_at_the_first_step_and_keeps_the_last():
    values = np.array([2.0, 4, 6, 8, 100])
    assert moving_average(values, 3, np.arange(5)).tolist() == [2, 3, 4, 6, 38]


def test_cooling():
    assert [temperature(1.6, 100, step) for step in (0, 100, 200, 10**6)] == [1.6, 0.8, 0.4, 0.05]
    assert temperature(1.6, 0, 10**6) == 1.6
