"""Snapshots, `backup` and `restore`. They avoid Django's settings, which make a key."""
