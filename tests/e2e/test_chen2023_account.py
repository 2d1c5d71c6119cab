"""Derives each difference that chen2023's Tables 6 and 7 list, one kind of operation at a time."""

import pytest
from conftest import ROOT

yaml = pytest.importorskip("yaml")

# Costs as (M, S, A). The paper's are those of its Tables 1 and A4.
THEIRS = {
    "double": (4, 4, 10),
    "mixed-add": (8, 3, 7),
    "add": (12, 4, 7),
    "double-add": (13, 5, 14),
}
OURS = {**THEIRS, "double": (4, 4, 8)}
NEGATION, CONVERSION = (0, 0, 1), (3, 1, 0)
# What a column weighs M, S and A by.
COLUMNS = {
    "M": (1, 0, 0),
    "S": (0, 1, 0),
    "A": (0, 0, 1),
    "case 1": (1, 0.8, 0.2),
    "case 2": (1, 0.8, 0.3),
    "case 3": (1, 0.8, 0.5),
}
# The width, or None for a JSF; the additions of the paper's model; and the mean doublings and
# additions of a real main loop, whose first digit is a copy.
METHODS = {
    "NAF": (2, 172, 255.4, 170.6),
    "3-NAF": (3, 130, 255.1, 127.9),
    "4-NAF": (4, 104, 254.8, 102.3),
    "5-NAF": (5, 86, 254.4, 85.3),
    "JSF": (None, 129, 255.3, 127.7),
    "Proposed": (None, 103, 255.0, 102.1),
}


def cost(costs, steps, column):
    weights = COLUMNS[column]
    return sum(n * costs[name][i] * weights[i] for name, n in steps.items() for i in range(3))


def steps_of(width, doublings, additions, affine_share):
    """`affine_share` of the digits of l add an affine point; all those of k do."""
    if width is None:
        return {"double": doublings - additions, "double-add": additions}
    full = 0 if width == 2 else additions / 2 * (1 - affine_share)
    return {"double": doublings, "mixed-add": additions - full, "add": full}


def account(method, column):
    """The model's cost, and each step from there to ours."""
    width, modelled, doublings, additions = METHODS[method]
    length, share = (255, 2.0 ** (2 - width)) if width else (256, 1)
    model = steps_of(width, length, modelled, 0)
    stages = {
        "model": cost(THEIRS, model, column),
        "doubling": cost(OURS, model, column),
        "affine Q": cost(OURS, steps_of(width, length, modelled, share), column),
        "steps": cost(OURS, steps_of(width, doublings, additions, share), column),
    }
    totals = list(stages.values())
    terms = {name: totals[i + 1] - totals[i] for i, name in enumerate(list(stages)[1:])}
    terms["negation"] = cost({"": NEGATION}, {"": additions / 2}, column)
    terms["conversion"] = cost({"": CONVERSION}, {"": 1}, column)
    return stages["model"], terms


def differences(table, method, column):
    terms = account(method, column)[1]
    weigh_s, weigh_a = COLUMNS[column][1:]
    if method == "4-NAF" and column.startswith("case"):
        terms["misprinted S"] = (1384 - 1391) * weigh_s
    if table == "table7" and method.endswith("-NAF"):
        terms["doubling"] -= 2 * weigh_a  # the table's
    if table == "table7" and method == "Proposed":
        terms["tripling"] = 3 * weigh_a
    return {name: round(amount, 1) for name, amount in terms.items() if round(amount, 1)}


def cells(table):
    config = yaml.safe_load((ROOT / f"configs/papers/chen2023/{table}.yaml").read_text())
    return {cell["cell"]: cell for group in config["expect"] for cell in group["cells"]}


@pytest.mark.parametrize("table", ["table6", "table7"])
def test_each_listed_difference_follows_from_the_costs(table):
    listed = {name: c["differences"] for name, c in cells(table).items() if "differences" in c}
    assert len(listed) >= 13
    assert listed == {name: differences(table, *name.split(", ")) for name in listed}


def test_the_model_gives_the_printed_or_corrected_counts():
    printed = cells("table6")
    for method in METHODS:
        for column in "MSA":
            cell = printed[f"{method}, {column}"]
            assert account(method, column)[0] == cell.get("erratum", cell["published"]), cell


def test_our_operations_cost_what_the_account_says(ecbench):
    point = ("--workload", "point", "--coordinates", "jacobian", "--measure", "counts")
    rows = ecbench.rows("run", "--curve", "P-256", *point)
    counted = {r["operation"]: (r["field_mul"], r["field_sqr"], r["field_add"]) for r in rows}
    assert {name: counted[name] for name in OURS} == OURS
    assert counted["normalize"] == CONVERSION


def test_the_account_arrives_at_what_is_counted(ecbench):
    rows = ecbench.rows("reproduce", "chen2023/table6")
    counted = {row["cell"]: row["measured"] for row in rows}
    for method in METHODS:
        for column in COLUMNS:
            model, terms = account(method, column)
            inversion = {"case 1": 80, "case 2": 70, "case 3": 60}.get(column, 0)
            expected = model + sum(terms.values()) + inversion
            assert counted[f"{method}, {column}"] == pytest.approx(expected, rel=0.004)


def test_every_count_is_judged(ecbench):
    rows = ecbench.rows("reproduce", *(f"chen2023/table{n}" for n in (5, 6, 7, "A3")))
    assert "not-comparable" not in {row["verdict"] for row in rows}
    assert {row["table"] for row in rows if row["verdict"] == "unexplained"} == {"tableA3"}
