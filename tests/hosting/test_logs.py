import logging

import pytest

from golfsite.logs import hide_keys, shorten_refusals

KEY = "0123456789abcdef" * 2


def logged(caplog, write):
    logger = logging.getLogger(__name__)
    logger.addFilter(hide_keys)
    write(logger)
    return caplog.text


@pytest.mark.parametrize(
    "address",
    [f"/golf/me/{KEY}/", f"/me%2f{KEY}", f"/{KEY}", f"https://example.com/clubs/{KEY[:20]}/leave/"],
)
def test_no_key_reaches_the_log_in_a_line_or_a_traceback(caplog, address):
    text = logged(caplog, lambda log: log.error("At %s", address, exc_info=ValueError(address)))
    assert text.count("…") == 2
    assert KEY[:8] not in text


def test_the_clubs_source_files_keep_their_names(caplog):
    line = 'File "/opt/golf/game/clubs/models.py", line 7'
    assert line in logged(caplog, lambda log: log.error(line))


@pytest.mark.parametrize(("status", "has_traceback"), [(400, False), (500, True)])
def test_only_our_own_fault_has_a_traceback(status, has_traceback):
    record = logging.makeLogRecord({"status_code": status, "exc_info": ValueError()})
    assert (shorten_refusals(record), bool(record.exc_info)) == (True, has_traceback)
