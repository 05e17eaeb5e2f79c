"""Each request's language, and the words of templates and scripts."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from flask import Blueprint, Flask, Response, abort, request
from werkzeug import Request

from topiary.templating import TEMPLATE_WORDS
from topiary_scorer.words import speaking
from topiary_scorer.words.languages import ENGLISH, LANGUAGES, best_language, catalogue
from topiary_scorer.words.terms import TERMS, own_name

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIEnvironment

LANGUAGE_COOKIE = "topiary_language"
"""Set by the switch, in static/js/page.js."""
_PLURAL_CYCLE = 200
"""Every gettext rule takes the same form for a count past this as for that count less 100."""

blueprint = Blueprint("speech", __name__)


def install(app: Flask) -> None:
    answer = app.wsgi_app

    def in_its_language(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with speaking(language_for(Request(environ, populate_request=False))):
            return answer(environ, start)

    app.wsgi_app = in_its_language  # type: ignore[method-assign, assignment]
    app.jinja_env.globals.update(TEMPLATE_WORDS)
    app.jinja_env.globals["languages"] = {tag: own_name(tag) for tag in LANGUAGES}
    app.register_blueprint(blueprint)


def language_for(asking: Request) -> str:
    """`?lang=`, else what the switch chose, else the browser's, else English."""
    chosen = asking.args.get("lang", ""), asking.cookies.get(LANGUAGE_COOKIE, "")
    accepted = (tag for tag, quality in asking.accept_languages if quality)
    return best_language((*chosen, *accepted)) or ENGLISH


@blueprint.get("/words/<tag>.js")
def script_words(tag: str) -> Response:
    if tag not in LANGUAGES:
        abort(404)
    response = Response(_script(tag), mimetype="text/javascript")
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _script(tag: str) -> str:
    """What static/js/words.js looks things up in."""
    book = catalogue(tag)
    wanted = book.in_scripts | {(term.context, term.english) for term in TERMS}
    forms: dict[str, dict[str, tuple[str, ...]]] = {}
    for context, english in sorted(wanted & book.forms.keys()):
        forms.setdefault(context, {})[english] = book.forms[context, english]
    data = {"forms": forms, "formFor": [book.form_for(count) for count in range(_PLURAL_CYCLE)]}
    return f"globalThis.catalogue = {json.dumps(data, ensure_ascii=False)};\n"
