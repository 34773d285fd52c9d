"""Golf Solitaire as a Django app."""
