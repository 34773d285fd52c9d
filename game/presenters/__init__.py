"""Turn games and records into what the templates show."""
