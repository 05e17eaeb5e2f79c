"""What the tiles show: numbers, backs and species."""
