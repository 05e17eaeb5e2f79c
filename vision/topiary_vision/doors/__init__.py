"""What differs between a laptop and a browser. The phone app replaces these modules."""

import os

# ONNX Runtime reads this when it is imported, and otherwise reports home.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
