seed: 0x10  # a comment
defaults: &d {time: 5ms, curves: [P-256, k-163], measure: [counts]}
experiments:
  - <<: *d
    name: "one"
    algorithms: ["wnaf:w=5", {name: window, w: [3, 4]}]
    baselines: [openssl]
    scalars: {bits: 16}
    batch: [1, 1_000]
    cost: S=0.8,A=0.2
  - {kind: analysis, algorithms: naf, bits: 8, samples: 1e3}
