# The counts and table sizes that CI holds to results/ci-baseline.csv; see docs/ci.md.
# Nothing is timed, and the back end is one that every processor has.
name: ci
measure: [counts, memory]
backends: portable

experiments:
  - name: formulas
    curves: [P-256, secp256k1, brainpoolP256r1]   # a = -3, a = 0 and any a
    coordinates: [affine, projective, jacobian, chudnovsky, modified-jacobian, xyzz]
    algorithms: "wnaf:w=4"

  - name: binary
    curves: [K-163, B-163]
    coordinates: [affine, lopez-dahab, lambda]
    algorithms: "wnaf:w=4"

  - name: algorithms
    curves: [P-256, secp256k1, K-163]
    algorithms: all

  - name: defaults
    curves: [P-256, secp256k1]
    workloads: [variable-base, fixed-base, double-scalar, fixed-double-scalar]
    algorithms: auto
