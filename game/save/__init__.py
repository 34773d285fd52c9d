"""The save: four games, the records and the settings. docs/save.md has the format."""
