"""The web companion: routes, templates and static files. Private: use `topiary serve`."""
