"""Rounds, single deals and dailies, and what each allows. Plain values, with no database."""
