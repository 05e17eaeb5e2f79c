"""The two pages that need no Python, in every language, from the companion's own catalogue."""

from __future__ import annotations

from pathlib import Path

from builder import licences
from builder.places import PHONE, WEBUI


def write_pages(site: Path, npm: Path, wheels: Path) -> None:
    """These imports need the folders that `write_site` puts on the path."""
    from jinja2 import Environment, FileSystemLoader
    from markupsafe import Markup

    from topiary.templating import TEMPLATE_WORDS
    from topiary_scorer.words import speaking
    from topiary_scorer.words.languages import LANGUAGES

    loader = FileSystemLoader([PHONE / "templates", WEBUI / "templates"])
    jinja = Environment(loader=loader, autoescape=True)
    jinja.globals.update(TEMPLATE_WORDS)
    jinja.globals["static"] = "app/static/{}".format

    def in_each_language(name: str) -> dict[str, Markup]:
        rendered = {}
        for tag in LANGUAGES:
            with speaking(tag):
                rendered[tag] = Markup(jinja.get_template(name).render())
        return rendered

    jinja.globals["in_each_language"] = in_each_language
    credits = {"bundled": licences.bundled(npm, wheels), "cards": licences.model_cards()}
    for name in ("index.html", "licences.html"):
        (site / name).write_bytes(jinja.get_template(name).render(credits).encode())
