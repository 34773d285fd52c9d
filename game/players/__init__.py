"""The session store: players, their keys, their matches and all that has happened to them."""
