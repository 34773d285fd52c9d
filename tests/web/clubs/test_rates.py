import pytest

from game.clubs import rates
from game.clubs.models import NetworkTally
from game.clubs.refusals import TooOften


@pytest.mark.parametrize(
    ("forwarded", "network"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("198.51.100.7, 192.0.2.1:4711", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("[::ffff:192.0.2.1]:4711", "192.0.2.1"),
        ("2001:db8::1", "2001:db8::/64"),
        ("[2001:db8::2]", "2001:db8::/64"),
        (" [2001:db8:0:1::1]:4711", "2001:db8:0:1::/64"),
        ("unknown", ""),
    ],
)
def test_a_network_is_read_as_proxies_write_it(rf, settings, forwarded, network):
    request = rf.get("/", headers={"X-Forwarded-For": forwarded})
    assert rates.network_of(request) == "127.0.0.1"
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    assert rates.network_of(request) == network


def test_keeping_is_limited_for_each_network_and_hour(db, rf, monkeypatch, clock):
    monkeypatch.setattr(rates, "KEEPINGS_AN_HOUR", 1)
    rates.count_keeping(rf.get("/"))
    rates.count_keeping(rf.get("/", REMOTE_ADDR="192.0.2.2"))
    with pytest.raises(TooOften, match="1 players an hour"):
        rates.count_keeping(rf.get("/"))
    clock("2026-12-21T13:00")
    rates.count_keeping(rf.get("/"))
    assert NetworkTally.objects.count() == 1
