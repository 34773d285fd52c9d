"""What the hint's numbers mean to a player: figures, reasons, lessons and practice positions."""
