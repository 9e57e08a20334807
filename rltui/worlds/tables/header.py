"""Finding a spreadsheet's header, which says what separates its cells and which column is which."""

import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rltui.common.cells import SEPARATORS, Row, read_rows, split_rows
from rltui.common.errors import InputError
from rltui.common.files import TOP_CHARACTERS
from rltui.common.numbers import TO_ASCII, number_in

TOP_ROWS = 20
ENOUGH = 3
"""A row with this many of the five headings is a header, if perhaps a faulty one."""
STATE, ACTION, NEXT_STATE, CHANCE, REWARD, ENDS = range(6)
_SPELLINGS = {
    STATE: """state states s st from fromstate statefrom current currentstate source sourcestate
        src origin startstate obs observation
        狀態 目前狀態 現在狀態 當前狀態 起始狀態 原狀態 從 起點 状态 当前状态 从""",
    ACTION: "action actions a at act move choice decision 動作 行動 行為 決策 动作 行动",
    NEXT_STATE: """next nextstate nextstates statenext state' s' s2 sp sprime snext nexts ns st+1
        s(t+1) to tostate stateto newstate successor target targetstate destination dest dst
        endstate nextobs nextobservation
        下一狀態 下一個狀態 下個狀態 次一狀態 次狀態 新狀態 後繼狀態 到 終點 下一状态 下一个状态""",
    CHANCE: """chance chances probability probabilities prob proba pr p t transitionprobability
        transitionprob percent % 機率 轉移機率 概率 转移概率 几率""",
    REWARD: """reward rewards r rt rt+1 rew payoff expectedreward immediatereward
        回饋值 回饋 獎勵 獎賞 報酬 奖励""",
    ENDS: "done terminated terminal isterminal 終止 結束",
}
_MEANINGS = {word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()}
_PLAINER = TO_ASCII | str.maketrans("′’‘`´", "'''''")


class Header(NamedTuple):
    row: Row
    separator: str

    @property
    def meanings(self) -> list[int | None]:
        """By column."""
        return [_meaning(cell) for cell in self.row.cells]

    @property
    def headings_found(self) -> int:
        return len(set(self.meanings) - {None, ENDS})


def find_header(text: str) -> Header | None:
    """It may stand under a title or some notes."""
    candidates = []
    for separator in SEPARATORS:
        with suppress(InputError):
            for row in islice(split_rows(text[:TOP_CHARACTERS], separator), TOP_ROWS):
                if row.spaced and row.cells[0] == "#":  # as numpy writes a header
                    del row.cells[0]
                if len(row.cells) >= ENOUGH:
                    candidates.append(Header(row, separator))
    # In “state, action, next state” spaces part the words too, so they must lose ties.
    best = max(candidates, key=lambda h: (h.headings_found, not h.row.spaced), default=None)
    return best if best and best.headings_found >= ENOUGH else None


def lacks_header(text: str) -> bool:
    """Whether its rows are like a table's, which no useful map's are."""
    rows = list(islice(read_rows(text[:TOP_CHARACTERS]), TOP_ROWS))
    return bool(rows) and all(
        len(row.cells) == 5
        and not any(cell in ("", ".", "#") or cell.startswith("~") for cell in row.cells)
        and (number_in(row.cells[CHANCE]) or 0) > 0
        and number_in(row.cells[REWARD]) is not None
        for row in rows
    )


def _meaning(heading: str) -> int | None:
    """What is in brackets, as in `Reward ($)` or `p(s'|s,a)`, counts only if it has to."""
    word = re.sub(r"[\s_\-.#*:{}$]", "", heading[:100].translate(_PLAINER).casefold())
    return _MEANINGS.get(word, _MEANINGS.get(re.split(r"(?<=.)[(\[%]", word)[0]))
