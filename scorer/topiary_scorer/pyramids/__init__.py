"""The rules of two games played with Looney pyramids: Treehouse and IceTowers."""
