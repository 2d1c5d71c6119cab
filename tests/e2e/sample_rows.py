"""Made-up rows of every kind, for testing what reads and shows results without measuring."""

import math

AWKWARD_NAMES = ['a,"b"', "=1+1", "50%_&", "<b>x</b>", "a|b*c*\\d", "`id` $x^{2}~#", "'-τ;µ"]


def benchmark(algorithm="wnaf:w=4", cycles=100000.0, **fields):
    cell = {
        "experiment": "single",
        "workload": "variable-base",
        "curve": "P-256",
        "algorithm": algorithm,
        "coordinates": "jacobian",
        "backend": "asm",
        "batch": 1,
    }
    cell = {key: fields.get(key, value) for key, value in cell.items()}
    timed = {"cycles": 1, "cycles_low": 0.99, "cycles_high": 1.02, "ns": 0.4, "ratio": 1e-5}
    timed |= {"recode_cycles": 0.02, "precompute_cycles": 0.08, "evaluate_cycles": 0.85}
    timed |= {"normalize_cycles": 0.05, "amortized_cycles": 1}
    return {
        "id": "/".join(map(str, cell.values())),
        "kind": "benchmark",
        **cell,
        "status": "ok",
        "reason": None,
        "constant_time": False,
        **{name: cycles and round(cycles * share, 3) for name, share in timed.items()},
        "samples": 31,
        "cycle_source": "tsc",
        "doublings": 255.25,
        "additions": 53.40625,
        "field_mul": 1412.5,
        "field_sqr": 1180.0,
        "field_add": 2900.75,
        "field_inv": 1.0,
        "instructions": None,
        "weight": 51.5,
        "table_bytes": 384,
        "scratch_bytes": 640,
        "peak_bytes": 2500,
        **fields,
    }


def analysis(algorithm="binary", bits=64, **fields):
    shares = [math.comb(bits, weight) / 2**bits for weight in range(bits + 1)]
    return {
        "id": f"{algorithm}/{bits}",
        "kind": "analysis",
        "algorithm": algorithm,
        "bits": bits,
        "density": "1/2",
        "density_value": 0.5,
        "variance_rate": "1/4",
        "mean_value": bits / 2,
        "distribution": [
            {"weight": weight, "probability": share, "frequency": round(share, 3)}
            for weight, share in enumerate(shares)
        ],
        **fields,
    }


def reproduction(cell="NAF density", verdict="reproduced", **fields):
    return {
        "kind": "reproduction",
        "paper": "doe2026",
        "table": "table1",
        "cell": cell,
        "published": "1/3",
        "measured": "1/3",
        "verdict": verdict,
        "note": None,
        **fields,
    }


def document(rows, **records):
    return {
        "schema_version": 1,
        "complete": True,
        "tool": {"name": "ecbench", "version": "0.1.0", "commit": "abc", "compiler": "gcc 12"},
        "machine": {"cpu": "A processor"},
        "config": {"seed": 1},
        "results": rows,
        **records,
    }
