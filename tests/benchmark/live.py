"""`topiary live` on a generated 720p clip of a game in play, and on the same clip repeated."""

import math

from tests.benchmark.calls import call
from tests.clips import FPS, film, play_stills, write_clip
from tests.tables import is_state


def clips(scratch, minutes):
    stills, games = play_stills()
    # Transport streams can be joined end to end, so the long clip needs no filming of its own.
    short, long = scratch / "short.ts", scratch / "long.ts"
    views = write_clip(short, film(stills))
    frames = views[-1][2] + 1
    rounds = max(1, math.ceil(minutes * 60 * FPS / frames))
    with long.open("wb") as stream:
        stream.writelines([short.read_bytes()] * rounds)
    header = "Plays", "Took", "States", "Lines", "Right", "Under an arm", "Latest", "Peak memory"
    yield "Live, 720p", *header
    for label, path, count in ("One game", short, 1), ("Repeated", long, rounds):
        seconds, peak_mb, lines = call("live", "--video", path)
        told = [
            (is_state(line["game"], games[state]), (line["frame"] % frames - since) / FPS)
            for line in lines
            for state, since, until in views
            if since <= line["frame"] % frames <= until
        ]
        yield (
            label,
            f"{count * frames / FPS:.0f} s",
            f"{seconds:.1f} s",
            count * len(views),
            len(lines),
            sum(right for right, _ in told),
            len(lines) - len(told),
            f"{max((delay_s for _, delay_s in told), default=math.nan):.1f} s",
            f"{peak_mb:.0f} MB",
        )
