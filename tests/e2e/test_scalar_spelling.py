"""Hex that lacks its 0x, wherever a scalar is read."""

import pytest

READERS = {
    "mul": lambda k: ["mul", "--curve", "P-256", k],
    "second term": lambda k: ["mul", "--curve", "P-256", 1, "G", k, "G"],
    "input": lambda k: ["mul", "--curve", "P-256", "--input", "k.txt"],
    "recode": lambda k: ["recode", "naf", k],
    "values": lambda k: ["run", "--dry-run", {"scalars": {"values": [k]}}],
    "range": lambda k: ["run", "--dry-run", {"scalars": {"range": [1, k]}}],
    "file": lambda k: ["run", "--dry-run", {"scalars": {"file": "k.txt"}}],
}


@pytest.fixture(params=READERS)
def read(ecbench, request):
    def run(k, status):
        ecbench.write("k.txt", f"{k}\n{k}\n")
        *arguments, last = READERS[request.param](k)
        last = ecbench.write("config.json", last) if isinstance(last, dict) else last
        return ecbench(*arguments, last, status=status).stderr

    return run


def test_an_e_among_hex_digits_is_no_exponent(read):
    for k in ["0" * 61 + "1e5", "1" * 61 + "1E5", "01e5"]:
        assert "write 0x" in read(k, 2)
    assert read("1e6", 0) == ""


def test_padded_digits_get_one_warning(read):
    assert read("0" * 61 + "123", 0).count("write 0x") == 1
    assert read("0x" + "0" * 61 + "123", 0) == read("010", 0) == read("1" * 64, 0) == ""


def test_the_values_stay_decimal(ecbench):
    def point(k):
        return ecbench("mul", "--curve", "P-256", k).stdout

    assert point("1e6") == point(1000000) and point("0" * 61 + "123") == point(123)
