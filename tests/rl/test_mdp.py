import numpy as np
import pytest

from rltui.rl.oldmdp import best_moves


@pytest.mark.parametrize("sign", [1, -1])
def test_every_square_has_a_best_move_however_small_its_values(sign):
    q = sign * np.array([[0, 0, 0, 0], [1e-9, 0, 0, 1e-9], [5, 5 + 1e-13, 4, 3]]).T
    assert best_moves(q, sign).T.tolist() == [[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 0]]
