"""The games' rules and files. No pixels. Private: use `import topiary`."""
