"""A hole's result, scorecards and sharing."""
