"""The trained networks, as ONNX files with a card each."""
