#!/usr/bin/env python3
"""Prints the tables of docs/performance.md, or those of docs/lanes.md.

usage: scripts/performance.py results/peers.csv results/floor.csv [aws-lc.csv [sums.csv]]
       scripts/performance.py --lanes results/lanes.csv
       scripts/performance.py --vectors results/vectors.csv
       scripts/performance.py --constant-time results/constant-time{,-plugins}.csv
"""

import csv
import sys

Row = dict[str, str]

COLUMNS = {
    "kP": ("single", "variable-base"),
    "kG": ("single", "fixed-base"),
    "kG + lQ": ("single", "fixed-double-scalar"),
    "kP + lQ": ("single", "double-scalar"),
    "kG in a batch": ("batch", "fixed-base"),
}
FORM_COLUMNS = {
    "`ecdh`": "ecdh",
    "kP": "variable-base",
    "kG": "fixed-base",
    "kG + lQ": "fixed-double-scalar",
    "`eddsa-verify`": "eddsa-verify",
}
OPERATIONS = ("mul", "sqr", "add", "inv")
MARKS = {
    "openssl": "O",
    "libsecp256k1": "S",
    "nettle": "N",
    "libsodium": "Na",
    "libdecaf": "D",
    "aws-lc": "A",
    "blst": "B",
    "libsecp256k1-latest": "S",
}


def read(path: str) -> list[Row]:
    with open(path, newline="", encoding="utf-8-sig") as file:
        return [row for row in csv.DictReader(file) if row["status"] == "ok"]


def matching(rows: list[Row], **fields: str) -> list[Row]:
    return [row for row in rows if all(row[name] == value for name, value in fields.items())]


def print_table(header: list[str], lines: list[list[str]]) -> None:
    for cells in [header, ["---"] + ["--:"] * (len(header) - 1), *lines]:
        print("| " + " | ".join(cells) + " |")
    print()


def lead(rows: list[Row]) -> str:
    """Our thousands of cycles, and the fastest peer's ratio to them. Empty without a peer."""
    if not matching(rows, algorithm="library"):
        return ""
    (ours,) = [row for row in rows if row["algorithm"] != "library"]
    peer = min(matching(rows, algorithm="library"), key=lambda row: float(row["ratio"]))
    cycles, ratio = float(ours["cycles"]) / 1000, float(peer["ratio"])
    twice = " †" if " twice" in peer["call"] else ""
    return f"{cycles:.1f} · **{ratio:.2f}** {MARKS[peer['backend']]}{twice}"


def quickest(rows: list[Row]) -> Row:
    return min(rows, key=lambda row: float(row["cycles"]))


def floor(rows: list[Row]) -> list[str]:
    fast = quickest(matching(rows, workload="variable-base", backend="asm"))
    (portable,) = matching(rows, experiment=fast["experiment"], backend="portable")
    each = [float(quickest(matching(rows, operation=name))["cycles"]) for name in OPERATIONS]
    counts = [float(fast[f"field_{name}"]) for name in OPERATIONS]
    least = sum(cycles * count for cycles, count in zip(each, counts, strict=True))
    return [
        *(f"{count:,.0f} × {cycles:,.1f}" for cycles, count in zip(each, counts, strict=True)),
        f"{float(fast['cycles']) / least:.2f}",
        f"{float(portable['ratio']) / float(fast['ratio']):.1f}",
    ]


def print_forms(rows: list[Row]) -> None:
    """The leads on Edwards and Montgomery curves."""
    rows = [row for row in rows if row["experiment"] in ("montgomery", "edwards")]
    print_table(
        ["Curve", *FORM_COLUMNS],
        [
            [curve, *(lead(matching(rows, curve=curve, workload=w)) for w in FORM_COLUMNS.values())]
            for curve in dict.fromkeys(row["curve"] for row in rows)
        ],
    )


def print_sums(rows: list[Row]) -> None:
    """The leads on sums, with cycles for one term."""
    rows = [{**row, "cycles": row["cycles_per_term"]} for row in rows]
    sizes = list(dict.fromkeys(row["terms"] for row in rows))
    print_table(
        ["Terms", *(f"{int(size):,}" for size in sizes)],
        [
            [curve, *(lead(matching(rows, curve=curve, terms=size)) for size in sizes)]
            for curve in dict.fromkeys(row["curve"] for row in rows)
        ],
    )


def print_lanes(rows: list[Row]) -> None:
    """The cycles on `asm` over those on each lane back end that ran."""
    columns = {name: FORM_COLUMNS[name] for name in ("kP", "kG + lQ", "kG")}
    columns["A sum of 65,536 terms"] = "multi-scalar"

    def gain(cells: list[Row], backend: str) -> str:
        pairs = zip(matching(cells, backend="asm"), matching(cells, backend=backend), strict=True)
        return "".join(f"{float(asm['ratio']) / float(own['ratio']):.2f}" for asm, own in pairs)

    for backend in sorted({row["backend"] for row in rows} - {"asm"}):
        print_table(
            [f"`{backend}`", *columns],
            [
                [curve]
                + [gain(matching(rows, curve=curve, workload=w), backend) for w in columns.values()]
                for curve in dict.fromkeys(row["curve"] for row in rows)
            ],
        )


def print_vectors(rows: list[Row]) -> None:
    """For each row of ours, its thousands of cycles, and each peer's cycles over them."""
    cell = ("experiment", "curve", "workload")
    lines = []
    for ours in (row for row in rows if row["algorithm"] != "library"):
        peers = matching(rows, algorithm="library", **{name: ours[name] for name in cell})
        leads = (
            f"{p['backend']} **{float(p['ratio']) / float(ours['ratio']):.2f}**" for p in peers
        )
        names = [ours["curve"], f"`{ours['workload']}`", ours["batch"], f"`{ours['backend']}`"]
        lines.append([*names, f"{float(ours['cycles']) / 1000:.1f}", ", ".join(leads)])
    print_table(["Curve", "Workload", "Batch", "Back end", "Ours", "Peers"], lines)


def print_constant_time(debian_path: str, plugins_path: str) -> None:
    """Like for like, and then the price of constant time: our cycles over those of `auto`."""
    debian, plugins = read(debian_path), read(plugins_path)
    secret = matching(debian, constant_time="true")
    workloads = {"kP": "variable-base", "kG": "fixed-base", "`ecdsa-sign`": "ecdsa-sign"}

    def line(curve: str) -> list[str]:
        leads = [lead(matching(secret, curve=curve, workload=w)) for w in workloads.values()]
        fastest = [row for row in matching(debian, curve=curve) if "/auto/" in row["id"]]
        prices = [1 / float(row["ratio"]) for row in fastest if row["constant_time"] == "false"]
        return [curve, *leads, ", ".join(f"{price:.2f}" for price in prices)]

    curves = dict.fromkeys(row["curve"] for row in debian)
    print_table(["Curve", *workloads, "Each over `auto`"], [line(curve) for curve in curves])
    curves = dict.fromkeys(row["curve"] for row in plugins)
    print_table(["", *curves], [["kP", *(lead(matching(plugins, curve=c)) for c in curves)]])


def main(peers_path: str, floor_path: str, aws_lc_path: str = "", sums_path: str = "") -> None:
    peers, floors = read(peers_path), read(floor_path)
    curves = list(dict.fromkeys(row["curve"] for row in matching(peers, experiment="single")))
    print_table(
        ["Curve", *COLUMNS],
        [
            [curve]
            + [
                lead(matching(peers, curve=curve, experiment=experiment, workload=workload))
                for experiment, workload in COLUMNS.values()
            ]
            for curve in curves
        ],
    )
    print_forms(peers)
    if aws_lc_path:
        print_forms(read(aws_lc_path))
    if sums_path:
        print_sums(read(sums_path))
    print_table(
        ["Curve", "M", "S", "A", "I", "kP over its floor", "`portable` over `asm`"],
        [[curve, *floor(matching(floors, curve=curve))] for curve in curves],
    )


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4, 5):
        sys.exit(__doc__)
    if sys.argv[1] == "--lanes":
        print_lanes(read(sys.argv[2]))
    elif sys.argv[1] == "--vectors":
        print_vectors(read(sys.argv[2]))
    elif sys.argv[1] == "--constant-time" and len(sys.argv) == 4:
        print_constant_time(*sys.argv[2:])
    else:
        main(*sys.argv[1:])
