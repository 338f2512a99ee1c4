"""Runs a Kaggle ConnectX agent as a bot. Arguments: its file, and a game's reserve in seconds."""

import json
import os
import sys
import time
import traceback
import types
from collections.abc import Callable
from typing import Any, TextIO


class Fields(dict[str, Any]):
    """Agents write both observation.board and observation["board"]."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def take_over_streams() -> tuple[TextIO, TextIO]:
    """Keeps stdin and stdout for the protocol. All that the agent prints goes to stderr."""
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return questions, answers


def load(path: str, code: types.CodeType) -> Callable[..., Any]:
    """Runs the file afresh, and returns its last function."""
    module = sys.modules["__agent__"] = types.ModuleType("__agent__")
    module.__file__ = path
    exec(code, vars(module))
    functions = [v for v in vars(module).values() if callable(v) and not isinstance(v, type)]
    # What is imported after the agent is not meant to play.
    functions = [f for f in functions if getattr(f, "__module__", "") == "__agent__"] or functions
    if not functions:
        sys.exit("the file defines no function")
    return functions[-1]  # type: ignore[no-any-return]


def ask(agent: Callable[..., Any], question: dict[str, Any], reserve: float, path: str) -> Any:
    observation = Fields(
        board=question["board"],
        mark=question["mark"],
        step=question["step"],
        remainingOverageTime=reserve,
    )
    configuration = Fields(
        rows=question["rows"],
        columns=question["columns"],
        inarow=question["inarow"],
        actTimeout=question["actTimeout"],
        timeout=question["actTimeout"],
        agentTimeout=reserve,
        episodeSteps=max(1000, len(question["board"]) + 1),
        __raw_path__=path,
    )
    takes_one = isinstance(agent, types.FunctionType) and agent.__code__.co_argcount == 1
    return agent(observation) if takes_one else agent(observation, configuration)


def as_line(action: Any) -> str:
    """A whole number of any type, such as NumPy's, or else words for the referee's message."""
    try:
        if int(action) == action:
            return str(int(action))
    except (TypeError, ValueError, OverflowError):
        pass
    return ascii(action).replace("\n", " ")[:200]


def main(path: str, full_reserve: float) -> None:
    questions, answers = take_over_streams()
    sys.argv = [path]
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    agent = load(path, code)
    print("ready", file=answers, flush=True)

    reserve = full_reserve
    last: list[int] = []
    for line in questions:
        start = time.monotonic()
        question = json.loads(line)
        moves = question["moves"]
        # As on Kaggle, each game gets an agent that remembers nothing of the one before.
        if moves[: len(last)] != last:
            agent, reserve = load(path, code), full_reserve
        answer = as_line(ask(agent, question, reserve, path))
        print(answer, file=answers, flush=True)
        last = [*moves, int(answer) if answer.isdigit() else -1]
        reserve -= max(0.0, time.monotonic() - start - question["actTimeout"])


if __name__ == "__main__":
    try:
        main(sys.argv[1], float(sys.argv[2]))
    except Exception as error:
        # Without this file's own frames, which mean nothing to the agent's author.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
