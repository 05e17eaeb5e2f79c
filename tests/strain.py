"""`--strained`: a photo test must hold with a margin, as each processor rounds in its own way."""

from dataclasses import replace

import numpy as np
import onnxruntime

from topiary_vision.doors import images


def run_networks_in_floats(monkeypatch):
    """The rounding between layers stays, as it is also their ReLU."""
    make = onnxruntime.SessionOptions

    def options():
        made = make()
        made.add_session_config_entry("session.disable_quant_qdq", "1")
        return made

    monkeypatch.setattr(onnxruntime, "SessionOptions", options)


def add_a_grey_level_of_noise(monkeypatch):
    decode = images.decode

    def noisy(*given):
        photo = decode(*given)
        noise = np.random.default_rng(0).integers(-1, 2, photo.pixels.shape, np.int8)
        return replace(photo, pixels=np.uint8((photo.pixels + noise).clip(0, 255)))

    monkeypatch.setattr(images, "decode", noisy)


STRAINS = {"floats": run_networks_in_floats, "noise": add_a_grey_level_of_noise}
