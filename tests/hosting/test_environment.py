import pytest

from golfsite.environment import BadSetting, read, strays


def test_the_defaults_suit_a_laptop_and_a_phone():
    host = read({})
    assert host.allowed_hosts == ["*"]
    assert not any([host.https, host.behind_proxy, host.debug, host.database_url])


def test_an_empty_variable_counts_as_unset():
    assert read({"GOLF_WORKERS": "", "GOLF_SECRET_KEY": " "}) == read({})


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("allowed_hosts", "a.example, .b.example,[::1]", ["a.example", ".b.example", "[::1]"]),
        ("trusted_origins", "https://A.example:8443/", ["https://a.example:8443"]),
        ("old_secret_keys", "one,two", ["one", "two"]),
        ("https", "True", True),
        ("https", "off", False),
        ("path_prefix", "/games/golf/", "/games/golf"),
        ("path_prefix", "/", ""),
        ("workers", "4", 4),
        ("time_zone", "Pacific/Auckland", "Pacific/Auckland"),
    ],
)
def test_a_value_is_read_as_a_host_would_write_it(field, text, value):
    assert getattr(read({f"GOLF_{field.upper()}": text}), field) == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("GOLF_ALLOWED_HOSTS", "https://golf.example"),
        ("GOLF_ALLOWED_HOSTS", "golf.example:8000"),
        ("GOLF_ALLOWED_HOSTS", ","),
        ("GOLF_TRUSTED_ORIGINS", "golf.example"),
        ("GOLF_TRUSTED_ORIGINS", "https://golf.example/play"),
        ("GOLF_HTTPS", "maybe"),
        ("GOLF_HSTS_SUBDOMAINS", "2"),
        ("GOLF_BEHIND_PROXY", "nginx"),
        ("GOLF_DEBUG", "please"),
        ("GOLF_PATH_PREFIX", "golf"),
        ("GOLF_PATH_PREFIX", "/../golf"),
        ("GOLF_WORKERS", "0"),
        ("GOLF_WORKERS", "many"),
        ("GOLF_WORKERS", "9" * 5000),
        ("GOLF_TIME_ZONE", "Mars/Olympus"),
        ("GOLF_TIME_ZONE", "Europe"),
        ("GOLF_TIME_ZONE", "../UTC"),
        ("GOLF_SECRET_KEY", "new,old"),
        ("GOLF_DATABASE_URL", "mysql://localhost/golf"),
        ("GOLF_DATABASE_URL", "postgres://localhost:port/golf"),
        ("GOLF_DATABASE_URL", "postgres://localhost"),
        ("GOLF_DATABASE_URL", "sqlite:///:memory:"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_value_names_its_variable(name, text):
    with pytest.raises(BadSetting, match=f"^{name}: "):
        read({name: text})


def test_a_complaint_never_quotes_a_password():
    with pytest.raises(BadSetting) as complaint:
        read({"GOLF_DATABASE_URL": "postgres://golf:hunter2@localhost:port/golf"})
    assert "hunter2" not in str(complaint.value)


def test_a_misspelt_variable_is_matched_to_the_real_one():
    variables = {"GOLF_TIMEZONE": "UTC", "GOLF_HTTPS": "1", "HOME": "/"}
    assert strays(variables) == {"GOLF_TIMEZONE": "GOLF_TIME_ZONE"}
