# A first look, in a few seconds. docs/configs.md describes every key.
name: quickstart
time: 50ms
curves: [P-256, secp256k1]

experiments:
  - workloads: variable-base
    algorithms:
      - double-and-add
      - naf
      - {name: wnaf, w: [4, 5]}
      - montgomery-ladder
      - signed-window
      - glv
      - auto
    baselines: [openssl]

  - workloads: fixed-base
    algorithms: [comb, m-ary, signed-table]
    batch: 100
    baselines: [openssl]

  - workloads: double-scalar
    algorithms: [shamir, jsf, jsf5, interleave]
    baselines: [openssl]

  - kind: analysis
    algorithms: [double-and-add, naf, "wnaf:w=5", jsf, jsf5]
    bits: 256
    samples: 10000
