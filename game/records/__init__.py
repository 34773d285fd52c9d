"""What a player has done: totals, bests, streaks, dailies and achievements."""
