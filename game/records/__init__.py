"""Totals, bests, streaks, achievements and the handicap, worked out from what a player has done."""
