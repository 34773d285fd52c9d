"""The words of the pages that move a player's games, or erase them."""
