"""A game as the companion holds it: made from a photo, questioned, corrected and confirmed."""
