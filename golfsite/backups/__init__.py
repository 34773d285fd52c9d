"""The `backup` and `restore` commands. They avoid Django's settings, which make a key."""
