"""Private tables for the daily deal, whose members are players."""
