"""The evening that every browser must manage, in terms that any driver can carry out."""

import topiary
from tests.phone.hosting import SAMPLE

TOTALS = """Object.fromEntries([...document.querySelectorAll("#ranking [data-player]")]
  .map((row) => [row.dataset.player, Number(row.querySelector(".total").textContent)]))"""
CONFIRM = "[data-key=confirm]"
CROWNED = "#result.final"


def totals_on_a_laptop():
    scores = topiary.read_photo(SAMPLE).to_dict()["scores"]
    return {colour: score["total"] for colour, score in scores.items()}
