"""The evening that every browser must manage, in terms that any driver can carry out."""

import topiary
from tests.phone.hosting import SAMPLE

TOTALS = """Object.fromEntries([...document.querySelectorAll("#ranking [data-player]")]
  .map((row) => [row.dataset.player, Number(row.querySelector(".total").textContent)]))"""
CONFIRM = "[data-key=confirm]"
PASS_OVER = "dialog[open] p.muted + button.quiet"
"""Only if the reader has a question about the photo."""
CROWNED = "#result.final"


def totals_on_a_laptop(photo=SAMPLE):
    scores = topiary.read_photo(photo).to_dict()["scores"]
    return {colour: score["total"] for colour, score in scores.items()}
