"""configs/schema.json against the shipped configs and the binary."""

import json

import pytest
from conftest import ROOT

jsonschema = pytest.importorskip("jsonschema")
yaml = pytest.importorskip("yaml")

SCHEMA = json.loads((ROOT / "configs/schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
CONFIGS = [
    *ROOT.glob("configs/*.yaml"),
    *ROOT.glob("configs/plugins/*.yaml"),
    *ROOT.glob("configs/papers/*/*.yaml"),
    ROOT / "tests/fixtures/config-v1.yaml",
]


def test_every_shipped_config_is_valid():
    VALIDATOR.check_schema(SCHEMA)
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    for path in CONFIGS:
        errors = VALIDATOR.iter_errors(yaml.load(path.read_text(), loader))
        assert [error.message for error in errors] == [], path


@pytest.mark.parametrize(
    "config",
    [
        {"algoritms": "naf"},
        {"experiments": [{"paper": "mine"}]},
        {"batch": 4.5},
        {"kind": "benchmarks"},
        {"scalars": {"bits": 8, "values": 1}},
        {"expect": [{"cell": "a", "publised": 1}]},
    ],
)
def test_the_schema_and_the_binary_refuse_alike(ecbench, config):
    assert not VALIDATOR.is_valid(config)
    assert ecbench.error("run", "--dry-run", ecbench.write("c.json", config))


def test_the_binary_knows_every_key_of_the_schema(ecbench):
    for key in [*SCHEMA["properties"], *SCHEMA["$defs"]["settings"]["properties"]]:
        message = ecbench.error("run", ecbench.write("c.json", {key: 1, "stray": 1}))
        assert "unknown key 'stray'" in message, key
