"""What each line of a file of keys means. The expected answers are those of sshd(8), except where a test says not."""

import time

import asyncssh
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from content.i18n.language import LANGUAGES, language
from content.mistakes import BadInput
from tests.tui.ssh.server_and_client import new_key
from tui.ssh.server.authorized_keys import KeyFile

KEY, OTHER = new_key(), new_key()

# From 127.0.0.1.
ADMITTED = [
    "KEY",
    " \tKEY\r",
    "KEY zoé@portable",
    "KEY Zoe's \"laptop",
    'from="127.0.0.1" KEY',
    'FROM="192.0.2.1,127.0.0.0/8"\tKEY',
    'from="127.0.0.?" KEY',
    'from="*,!192.0.2.0/24" KEY',
    'from="host.example,127.*" KEY',
    'expiry-time="29990101" KEY',
    'Expiry-Time="299901011230Z" KEY',
    'expiry-time="29990101123059" KEY',
    "restrict,pty KEY",
    "no-pty,PTY KEY",
    "no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc KEY",
    "agent-forwarding,port-forwarding,X11-forwarding,user-rc KEY",
    'environment="A=b c,\\"d",environment="E=" KEY',
    'permitopen="[::1]:*",permitlisten="8080",tunnel="0" KEY',
    "verify-required,no-touch-required KEY",
    'command="learn" KEY',
    'from="192.0.2.1" KEY\nKEY',
    'expiry-time="20200101" KEY\nKEY',
    'from="127.0.0.1 OTHER\nKEY',
    "nonsense\nKEY",
]
REFUSED = [
    "# KEY",
    "OTHER KEY",
    "# note\x0cKEY",
    "OTHER note\u2028KEY",
    'from="192.0.2.1" KEY',
    'FROM="192.0.2.1" KEY',
    'form="192.0.2.1" KEY',
    "from=127.0.0.1 KEY",
    'from="127.0.0.1 KEY',
    'from="127.0.0.1"x KEY',
    'from="" KEY',
    'from=",127.0.0.1" KEY',
    'from="!192.0.2.1" KEY',
    'from="127.0.0.0/8,!127.0.0.1" KEY',
    'from="!127.0.0.*,*" KEY',
    'from="127.0.0.1/8" KEY',
    'from="*,!10.0.0.1/8" KEY',
    'from="127.0.0.0/255.0.0.0" KEY',
    'from="127.0.0.[0-9]" KEY',
    'from="192.0.2.1, 127.0.0.1" KEY',
    'from="::/0" KEY',
    'from="localhost" KEY',
    'from="127.0.0.1",from="127.0.0.1" KEY',
    'expiry-time="20200101" KEY',
    'expiry-time="20200101Z" KEY',
    'expiry-time="20200101",expiry-time="29990101" KEY',
    'expiry-time="2999-01-01" KEY',
    'expiry-time="29991301" KEY',
    'command="learn",command="demo" KEY',
    "cert-authority KEY",
    'principals="zoe" KEY',
    'environment="A" KEY',
    'permitopen="host" KEY',
    'tunnel="x" KEY',
    "no-restrict KEY",
    'pty="yes" KEY',
    "from KEY",
    "pty no-user-rc KEY",
]
# sshd would admit these, but the game cannot do what they ask.
UNENFORCEABLE = ['command="/usr/bin/backup" KEY', 'command="" KEY', 'from="*,!host.example" KEY']


def spelt_out(text):
    for name, key in (("KEY", KEY), ("OTHER", OTHER)):
        text = text.replace(name, key.export_public_key().decode().strip())
    return text


@pytest.fixture
def key_file(tmp_path):
    def opened(text, code="en"):
        (tmp_path / "keys").write_bytes(text if isinstance(text, bytes) else spelt_out(text).encode())
        return KeyFile(tmp_path / "keys", language(code), log.append)

    opened.log = log = []
    return opened


@pytest.mark.parametrize("text", ADMITTED)
def test_lines_that_admit(key_file, text):
    assert key_file(f"{text}\nOTHER").find(KEY.public_data, "127.0.0.1").flags["pty"]


@pytest.mark.parametrize("text", REFUSED + UNENFORCEABLE)
@pytest.mark.parametrize("code", LANGUAGES)
def test_lines_that_do_not_and_spoil_no_other(key_file, text, code):
    keys = key_file(f"{text}\nOTHER", code)
    assert keys.find(KEY.public_data, "127.0.0.1") is None
    assert keys.find(OTHER.public_data, "127.0.0.1")


@pytest.mark.parametrize("text", ["restrict KEY", "no-pty KEY", "pty,restrict KEY", "no-pty KEY\nKEY"])
def test_the_first_line_that_fits_decides_on_the_terminal(key_file, text):
    assert not key_file(text).find(KEY.public_data, "127.0.0.1").flags["pty"]
    assert "line 1: the key may not have a terminal" in key_file.log[0]


@pytest.mark.parametrize(
    ("address", "admitted"), [("2001:db8::7", True), ("2001:db8::1", False), ("fe80::2%eth0", True), ("::2", False)]
)
def test_ipv6(key_file, address, admitted):
    keys = key_file('from="2001:DB8::/32,!2001:db8:0::1,FE80::*" KEY')
    assert bool(keys.find(KEY.public_data, address)) == admitted


def test_expiry_is_in_local_time_unless_it_ends_in_z(key_file):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EAST-5")
        time.tzset()
        keys = key_file('expiry-time="21000101" KEY\nexpiry-time="21000101Z" OTHER')
    time.tzset()
    local, universal = (keys.find(key.public_data, "::1").expires for key in (KEY, OTHER))
    assert (universal, universal - local) == (4_102_444_800, 5 * 3600)


def test_files_from_windows_joined_together(key_file):
    keys = key_file(spelt_out("\ufeffOTHER\r\n\ufeffKEY ").encode() + b"zo\xe9\r\n")
    assert all(keys.find(key.public_data, "::1") for key in (KEY, OTHER))
    assert key_file.log == []


@pytest.mark.parametrize("last", ["\r", "\n"], ids=["CR alone", "with a key added since"])
def test_a_file_whose_lines_end_in_cr(key_file, last):
    keys = key_file(f'# Friends\rfrom="192.0.2.1" OTHER\rnonsense\rKEY{last}')
    assert [bool(keys.find(key.public_data, "::1")) for key in (KEY, OTHER)] == [True, False]
    assert keys.find(OTHER.public_data, "192.0.2.1")
    assert ["line 3 admits nobody" in line for line in key_file.log] == [True]


def test_a_short_rsa_key_is_refused(key_file):
    short = rsa.RSAPublicNumbers(65537, (1 << 767) + 1).public_key()
    line = short.public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
    assert key_file(line).find(asyncssh.import_public_key(line).public_data, "::1") is None
    assert "1024 bits" in key_file.log[0]


def test_each_unusable_line_is_logged_once_from_the_start(key_file):
    keys = key_file('# Friends\nform="192.0.2.1" KEY\nexpiry-time="20200101" OTHER')
    assert [line.partition(", ")[2] for line in key_file.log] == [
        "line 2 admits nobody: “form” is not an option, or is not written as one.",
        "line 3 admits nobody: the key has expired.",
    ]
    keys.path.write_text("ssh-ed25519 AAAAC3Nza\n" + keys.path.read_text())
    for _ in range(2):
        keys.find(KEY.public_data, "::1")
    keys.path.unlink()
    for _ in range(2):
        keys.find(KEY.public_data, "::1")
    cut_short, unreadable = key_file.log[2:]
    assert "line 1 admits nobody: it holds no public key" in cut_short
    assert "cannot be read" in unreadable


def test_a_private_key_given_by_mistake_is_refused_and_not_logged(key_file):
    with pytest.raises(BadInput):
        key_file(KEY.export_private_key())
    assert key_file.log == []
