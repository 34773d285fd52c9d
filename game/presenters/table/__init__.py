"""The table: its cards, status, dialogs and commentary."""
