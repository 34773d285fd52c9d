"""What stays out of the log."""

import logging
import re

# All that follows /clubs/ or /me/ in an address, however it was mangled; and any bare key.
_SECRET = re.compile(
    r'((?:/|%2F)(?:clubs|me)(?:/|%2F))(?!\S*\.py").+|\b[0-9a-f]{32}\b', re.IGNORECASE
)


def hide_keys(record: logging.LogRecord) -> bool:
    """An invitation or a private link lets in whoever reads it."""
    record.msg, record.args = _hidden(record.getMessage()), ()
    if record.exc_info:
        record.exc_text = _hidden(logging.Formatter().formatException(record.exc_info))
    return True


def shorten_refusals(record: logging.LogRecord) -> bool:
    """A request that is too large or malformed is the sender's fault, and needs no traceback."""
    if 400 <= getattr(record, "status_code", 0) < 500:
        record.exc_info = record.exc_text = None
    return True


def is_not_a_retry(record: logging.LogRecord) -> bool:
    return getattr(record, "status_code", None) not in {429, 503}


def _hidden(text: str) -> str:
    return _SECRET.sub(r"\1…", text)
