"""Where a save lives: keeping, moving and erasing it."""
