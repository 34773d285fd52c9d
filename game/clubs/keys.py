"""Random text for addresses, which survives being typed or read aloud."""

from django.utils.crypto import get_random_string

SECRET_LENGTH = 26  # 130 bits


def random_key(length: int = SECRET_LENGTH) -> str:
    return get_random_string(length, "abcdefghijklmnopqrstuvwxyz234567")
