"""Arguments in, text out; a file for each command. Private: use `import topiary`."""
