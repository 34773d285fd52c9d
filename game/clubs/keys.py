"""Text for addresses, which survives being typed or read aloud."""

from base64 import b32encode

from django.utils.crypto import get_random_string, salted_hmac

SECRET_LENGTH = 26  # 130 bits


def random_key(length: int = SECRET_LENGTH) -> str:
    return get_random_string(length, "abcdefghijklmnopqrstuvwxyz234567")


def derived_key(text: str, secret: str) -> str:
    """Only someone who has the secret can work it out."""
    digest = salted_hmac("club key", text, secret, algorithm="sha256").digest()
    return b32encode(digest).decode().lower()[:SECRET_LENGTH]
