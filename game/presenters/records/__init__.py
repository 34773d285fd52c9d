"""The totals, the calendar and the started games."""
