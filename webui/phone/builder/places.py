"""Where the parts of the app come from."""

from __future__ import annotations

from pathlib import Path

PHONE = Path(__file__).resolve().parents[1]
CHECKOUT = PHONE.parents[1]
WEBUI = CHECKOUT / "webui" / "topiary_webui"
MODELS = CHECKOUT / "models" / "topiary_models"
KEPT = CHECKOUT / "build" / "phone"
"""What was downloaded and compiled, for the next build."""

PRODUCT = (
    CHECKOUT / "scorer" / "topiary_scorer",
    CHECKOUT / "vision" / "topiary_vision",
    MODELS,
    CHECKOUT / "topiary",
    WEBUI,
    PHONE / "topiary_phone",
)
"""The packages that run in the browser."""
