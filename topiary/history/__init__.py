"""Games as the companion keeps them: made from photos, corrected, stored and shown."""
