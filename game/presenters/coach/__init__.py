"""Reviews, reasons, lessons and practice."""
