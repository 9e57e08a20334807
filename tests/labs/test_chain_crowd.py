import numpy as np
import pytest

from rltui.labs.chain.crowd import in_groups
from tests.labs.helpers import open_lab


@pytest.mark.parametrize("scene", ["haunted", "drunkard", "cycle"])
@pytest.mark.parametrize("times", [1, 40])
def test_the_flows_lead_from_the_old_crowd_to_the_new(scene, times):
    lab = open_lab("chain", scene)
    lab.do("step", times=times)
    for _ in range(times):
        flows, after = lab.flows(), lab.now.crowd
        lab.do("back")
        assert flows.sum(axis=0).tolist() == after.tolist()
        assert flows.sum(axis=1).tolist() == lab.now.crowd.tolist()
        assert not flows[lab.matrix == 0].any()
    assert lab.flows().tolist() == np.diag(lab.now.crowd).tolist()


def test_asking_for_the_flows_changes_no_luck():
    asked, left_alone = open_lab("chain"), open_lab("chain")
    for _ in range(5):
        asked.flows()
        asked.do("step")
        left_alone.do("step")
    assert asked.now.path == left_alone.now.path
    assert asked.now.crowd.tolist() == left_alone.now.crowd.tolist()


def test_groups_are_in_proportion_and_nobody_is_left_unseen():
    flows = np.array([[500, 3, 0], [240, 0, 0], [257, 0, 0]])
    assert in_groups(flows, 25).tolist() == [[20, 1, 0], [10, 0, 0], [10, 0, 0]]


def test_the_ways_into_a_state_add_up_to_its_chance():
    lab = open_lab("chain", "drunkard")
    lab.do("step", times=2)
    ways = lab.ways_into(2, most=5)
    assert [way.source for way in ways] == [1, 3]
    assert sum(way.share for way in ways) == lab.chance("corner") == 0.5
