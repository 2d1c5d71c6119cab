"""A JWK, an OpenSSH key or a PEM key gives its curve, and its public point."""

import base64
import json
import shutil
import subprocess

import pytest
from conftest import Ecbench
from textbook import P256

JWK = {
    "kty": "EC",
    "crv": "P-256",
    "x": "dB3VvagX2V5GJlNzIOXVUXmYMCiy-CyZ1QDF7oYk48Q",
    "y": "B3C0apw4X9xWc4NVSIexVI7rkSw1ulynGZX_Is1EgdM",
}
RSA = {"kty": "RSA", "kid": "old", "n": "AQAB", "e": "AQAB"}


@pytest.fixture(scope="module", autouse=True)
def built_with_openssl(tmp_path_factory):
    done = Ecbench(tmp_path_factory.mktemp("keys"))("curve", json.dumps(JWK), status=None)
    if "libssl-dev" in done.stderr:
        pytest.skip("built without OpenSSL")


def point_of(ecbench, key, *flags):
    return ecbench("mul", "--curve", key, *flags, 1, key).stdout.strip()


def run(ecbench, command):
    if not shutil.which(command.split()[0]):
        pytest.skip(f"needs {command.split()[0]}")
    done = subprocess.run(command, shell=True, cwd=ecbench.folder, capture_output=True, check=True)
    return done.stdout


def ssh_blob(*strings):
    return base64.b64encode(b"".join(len(s).to_bytes(4, "big") + s for s in strings)).decode()


def test_a_jwk_is_pasted_or_a_file_or_one_of_a_set(ecbench):
    ecbench.write("key.jwk", json.dumps(JWK, indent=2))
    ecbench.write("one.json", {"keys": [RSA, JWK]})
    ecbench.write("two.json", {"keys": [{**JWK, "kid": "a#1", "x": "AA"}, {**JWK, "kid": "b"}]})
    for key in (json.dumps(JWK), json.dumps(JWK, indent=2), "key.jwk", "one.json", "two.json:b"):
        assert ecbench.rows("curve", key)[0]["name"] == "P-256"
        assert point_of(ecbench, key) == P256.text(12)
    lines = f"2 key.jwk\n3 {json.dumps(JWK)} 1 key.jwk\n"
    printed = ecbench("mul", "--curve", "P-256", "--input", "-", stdin=lines).stdout
    assert printed.split() == [P256.text(24), P256.text(48)]
    config = ecbench.write("config.json", {"curves": [JWK]})
    assert ecbench.rows("run", "--dry-run", config)[0]["curve"] == "P-256"
    assert "a#1, b" in ecbench.error("curve", "two.json")


@pytest.mark.parametrize("name", ["Ed25519", "Ed448"])
def test_an_okp_key_has_its_rfcs_string(ecbench, name):
    point = ecbench("mul", "--curve", name, "--encoding", "rfc8032", 77).stdout.strip()
    x = base64.urlsafe_b64encode(bytes.fromhex(point)).decode().rstrip("=")
    key = json.dumps({"kty": "OKP", "crv": name, "x": x})
    assert point_of(ecbench, key) == ecbench("mul", "--curve", name, 77).stdout.strip()


def test_an_openssh_key_in_each_of_its_places(ecbench):
    point = bytes.fromhex(P256.text(5))
    line = "ecdsa-sha2-nistp256 " + ssh_blob(b"ecdsa-sha2-nistp256", b"nistp256", point)
    rsa = "ssh-rsa " + ssh_blob(b"ssh-rsa", b"\x01", b"\x01")
    ecbench.write("id.pub", f"{line} me@host\r\n")
    ecbench.write("known_hosts", f"# old\nexample.org {rsa}\nexample.org {line}\n")
    for key in (line + " my key, #1", "id.pub", "known_hosts"):
        assert point_of(ecbench, key) == P256.text(5)
    assert "'ssh-rsa', which has no curve" in ecbench.error("curve", rsa)
    assert "cut short" in ecbench.error("curve", line[:-8])


@pytest.mark.parametrize(("kind", "name"), [("ed25519", "Ed25519"), ("ecdsa -b 521", "P-521")])
def test_the_files_of_ssh_keygen(ecbench, kind, name):
    run(ecbench, f"ssh-keygen -q -t {kind} -N secret -a 1 -f id")
    run(ecbench, "ssh-keygen -q -t ed25519 -N '' -f ca")
    run(ecbench, "ssh-keygen -q -s ca -I test id.pub")
    ecbench.write("rfc4716", run(ecbench, "ssh-keygen -e -f id.pub"))
    blob = base64.b64decode((ecbench.folder / "id.pub").read_text().split()[1])
    encoding = "rfc8032" if name == "Ed25519" else "sec1"
    for key in ("id", "id.pub", "id-cert.pub", "rfc4716"):
        assert ecbench.rows("curve", key)[0]["name"] == name
        point = point_of(ecbench, key, "--encoding", encoding)
        assert len(point) >= 64 and blob.hex().endswith(point)


def test_a_shared_secret_from_pem_keys_is_openssls(ecbench):
    for name in ("mine", "peer"):
        run(ecbench, f"openssl genpkey -algorithm X25519 -out {name}.pem")
    run(ecbench, "openssl pkey -in peer.pem -pubout -out 'peer key.pem'")
    secret = run(ecbench, "openssl pkey -in mine.pem -outform DER")[-32:].hex()
    shared = run(ecbench, "openssl pkeyutl -derive -inkey mine.pem -peerkey 'peer key.pem'")
    for peer in ("peer.pem", "peer key.pem"):
        done = ecbench("mul", "--curve", peer, "--encoding", "rfc7748", secret, peer)
        assert done.stdout.strip() == shared.hex()


@pytest.mark.parametrize("name", ["prime256v1", "sect163k1"])
def test_a_pem_key_and_its_certificate_have_one_point(ecbench, name):
    run(ecbench, f"openssl ecparam -name {name} -genkey -out key.pem")
    run(ecbench, "openssl req -new -x509 -key key.pem -subj /CN=test -outform DER -out cert")
    public = run(ecbench, "openssl pkey -in key.pem -pubout -outform DER").hex()
    point = point_of(ecbench, "key.pem")
    assert len(point) > 80 and public.endswith(point) and point_of(ecbench, "cert") == point


def test_a_key_that_gives_no_point_is_refused_with_the_cause(ecbench):
    def refusal(key):
        return ecbench.error("mul", "--curve", "secp256k1", 1, key)

    assert "a key of P-256" in refusal(json.dumps(JWK))
    assert "no curve" in refusal(json.dumps(RSA))
    assert "no public point" in refusal('{"kty": "EC", "crv": "secp256k1"}')
    assert "base64" in refusal(json.dumps({**JWK, "x": "no base"}))
    assert "not on the curve" in refusal(json.dumps({**JWK, "crv": "secp256k1"}))


def test_a_sound_file_of_another_kind_is_not_called_damaged(ecbench):
    ecbench.write("list.pem", "-----BEGIN X509 CRL-----\nMAA=\n-----END X509 CRL-----\n")
    message = ecbench.error("curve", "list.pem")
    assert "'X509 CRL'" in message and "damaged" not in message and "encrypted" not in message
