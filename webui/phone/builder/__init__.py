"""What `webui/build-app` does. It needs only the standard library, pip and Node.js."""
