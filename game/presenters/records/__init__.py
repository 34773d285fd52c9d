"""The totals, the calendar and the shelf."""
