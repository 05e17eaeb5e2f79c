"""The evening that every browser must manage, in terms that any driver can carry out."""

import topiary
from tests.phone.hosting import SAMPLE

TOTALS = """Object.fromEntries([...document.querySelectorAll("#ranking [data-player]")]
  .map((row) => [row.dataset.player, Number(row.querySelector(".total").textContent)]))"""
CONFIRM = "[data-key=confirm]"
CROWNED = "#result.final"
ON_TO_THE_WINNER = f"""(document.querySelector("dialog[open] p.muted + button.quiet")?.click(),
  Boolean(document.querySelector("{CROWNED}")))"""
"""Passes over any question that the reader has about the photo, and says if there is a winner."""


def totals_on_a_laptop(photo=SAMPLE):
    scores = topiary.read_photo(photo).to_dict()["scores"]
    return {colour: score["total"] for colour, score in scores.items()}
