"""Live on generated 720p clips: a game in play, the same repeated, and a still table."""

import math
import time

from tests.benchmark.calls import call
from tests.clips import FPS, film, play_stills, write_clip
from tests.tables import is_state
from topiary.live.cameras import video_frames
from topiary.live.table import LiveTable

STILL_S, PIECE_S = 120, 4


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
        done = call("live", "--video", path)
        seconds, peak_mb, lines = done.seconds, done.peak_mb, done.lines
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


def still_share(scratch):
    """The share of one core that a still table takes, with shake and noise, once it is found.

    It is CPU time over the clip's own time, and includes decoding every frame of the video.
    """
    piece, clip = scratch / "piece.ts", scratch / "still.ts"
    write_clip(piece, film(play_stills()[0][-1:], hold_s=PIECE_S))
    clip.write_bytes(piece.read_bytes() * (STILL_S // PIECE_S))
    table, found = LiveTable(), None
    for frame in video_frames(clip, table.pause_s):
        if table.see(frame.photo, frame.time_s).report and not found:
            found = time.process_time(), frame.time_s
    return (time.process_time() - found[0]) / (frame.time_s - found[1])
