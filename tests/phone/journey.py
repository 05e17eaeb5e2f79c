"""The evening that every browser must manage, in terms that any driver can carry out."""

import topiary
from tests.phone.hosting import SAMPLE

TOTALS = """Object.fromEntries([...document.querySelectorAll(".ranking [data-player]")]
  .map((row) => [row.dataset.player, Number(row.querySelector(".total").textContent)]))"""
COUNTED = "[data-step=result]"
_NEXT = "[data-key=keep], [data-answer='0'], [data-key='hand done'], [data-key=scores]"
ON_TO_THE_RESULT = f"""(document.querySelector("{COUNTED}") ? true :
  (document.querySelector("{_NEXT}")?.click(), false))"""
"""One step on, taking the reader's word and saying that no hand scores. True at the result."""


def totals_on_a_laptop(photo=SAMPLE):
    scores = topiary.read_photo(photo).to_dict()["scores"]
    return {colour: score["total"] for colour, score in scores.items()}
