"""Users' own curves, where the first release gave wrong points or wrong causes."""

import shutil

import pytest
from conftest import SANITIZED


@pytest.mark.parametrize(
    ("curve", "k", "point"),
    [
        ("{field: prime, p: 11, a: 1, b: 1, gx: 0, gy: 1, n: 7, h: 1}", 8, "040105"),
        ("{field: binary, poly: [4, 1, 0], a: 8, b: 9, gx: 8, gy: 1, n: 11, h: 1}", 2, "04000b"),
    ],
)
def test_a_stated_cofactor_is_not_trusted(ecbench, curve, k, point):
    path = ecbench.write("curve.yaml", curve)
    assert "outside the subgroup" in ecbench.error("mul", "--curve", path, k, point)


def test_a_generator_is_read_modulo_p(ecbench):
    path = ecbench.write("curve.yaml", "{field: prime, p: 17, a: 2, b: 2, gx: 5, gy: -1, n: 19}")
    assert ecbench("mul", "--curve", path, 2).stdout == "04060e\n"


def test_tnaf_names_the_true_cause_on_a_koblitz_curve(ecbench):
    path = ecbench.write(
        "curve.yaml", "{poly: [8, 4, 3, 1, 0], a: 1, b: 1, gx: 177, gy: 192, n: 3, h: 96}"
    )
    message = ecbench.error("mul", "--curve", path, "--algorithm", "tnaf", 2)
    assert "several subgroups of order n" in message


@pytest.mark.skipif(SANITIZED or not shutil.which("valgrind"), reason="needs valgrind")
def test_a_product_costs_about_the_same_whatever_the_polynomial(ecbench):
    group = {
        "a": 0,
        "b": 1,
        "n": 257077,
        "h": 48834409421198168360730749334040542464296666521628012,
    }
    curves = [
        {
            "name": "low",
            "poly": [193, 15, 0],
            "gx": "0xb68cdae215f04dec577031fd3db6a61c6a4467e05fda7f3c",
            "gy": "0xa589756bc735d57dee9c5392f44e7b60d855273d9a0cc22f",
            **group,
        },
        {
            "name": "high",
            "poly": [193, 192, 128, 1, 0],
            "gx": "0x1908c7a06c7a0913cc66ca59611451d5681ed13839ccee57",
            "gy": "0x125d6819d0c9b078a05431f181eb88cf0a012d6cb7cf25a83",
            **group,
        },
    ]
    config = {
        "curves": curves,
        "workloads": "field",
        "operations": "mul",
        "measure": "instructions",
    }
    low, high = ecbench.rows("run", ecbench.write("fields.json", config))
    assert high["instructions"] < 3 * low["instructions"]
