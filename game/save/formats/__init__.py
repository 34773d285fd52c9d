"""How each part is packed: as this release writes it, and as version 2 did where that differs."""
