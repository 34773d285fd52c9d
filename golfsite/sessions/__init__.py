"""Django's two session stores, changed so that a save which cannot be read is never destroyed.

A host who starts the site with the wrong key then loses nothing by putting the right one back.
"""
