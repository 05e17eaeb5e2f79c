"""Where the time of one photo goes, with the models loaded."""

import inspect
from collections import Counter
from contextlib import ExitStack
from time import perf_counter
from unittest.mock import patch

import topiary
from topiary_vision import garden, table
from topiary_vision.doors import networks
from topiary_vision.photo import loading as photo
from topiary_vision.views import view

STAGES = "load", "grid", "tiles", "hands", "visitors", "deciding"


def timed_steps(steps, clock, label):
    while True:
        start = perf_counter()
        step = next(steps, None)
        clock[label] += perf_counter() - start
        if step is None:
            return
        yield step


def time_stages(path):
    """Seconds in all, for each stage, and inside each network. Visitors overlap others."""
    stages, inside = Counter(dict.fromkeys(STAGES, 0.0)), Counter()

    def timed(owner, name, clock, label):
        function = getattr(owner, name)

        def wrapper(*args, **keywords):
            start = perf_counter()
            result = function(*args, **keywords)
            clock[label or args[0]] += perf_counter() - start
            return timed_steps(result, clock, label) if inspect.isgenerator(result) else result

        return patch.object(owner, name, wrapper)

    with ExitStack() as stack:
        stack.enter_context(timed(photo, "load_photo", stages, "load"))
        stack.enter_context(timed(networks, "run", inside, None))
        # A step of `read_table` belongs to the stage whose folder it comes from.
        for module in garden, view, table:
            for name, step in inspect.getmembers(module, inspect.isfunction):
                folder = step.__module__.removeprefix("topiary_vision.").split(".")[0]
                if folder in STAGES:
                    stack.enter_context(timed(module, name, stages, folder))
        start = perf_counter()
        topiary.read_photo(path)
        whole = perf_counter() - start
    return whole, stages, inside
