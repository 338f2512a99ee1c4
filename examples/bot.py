"""A bot that plays the open column nearest to the centre: connect4 --bot 'python3 bot.py'."""

import json
import sys


def choose(board: list[int], columns: int) -> int:
    open_columns = [column for column in range(columns) if board[column] == 0]
    return min(open_columns, key=lambda column: abs(2 * column - (columns - 1)))


# One line in, one line out. Without the flush, the answer would stay in Python's buffer.
for line in sys.stdin:
    position = json.loads(line)
    print(choose(position["board"], position["columns"]), flush=True)
