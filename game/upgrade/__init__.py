"""Readers of what earlier releases stored. They make rows, and only the views import them."""
