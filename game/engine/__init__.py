"""The game itself: pure Python, with no Django, clock or global randomness."""
