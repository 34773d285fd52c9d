"""Expected scores, worked out from what a player can see.

Every sum here is of whole numbers or is taken in a fixed order, so all hosts agree to the last bit.
"""
