"""A club's pages, and a member's standing."""
