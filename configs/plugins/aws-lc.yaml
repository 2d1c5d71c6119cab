# `auto` beside s2n-bignum, the assembly inside AWS-LC. Run scripts/peers.sh first.
# The peer's `ratio` is its cycles over ours. Its multiplications are constant time, and of ours only
# X25519 is; our fixed-base tables are far larger too.
name: aws-lc
time: 150ms
measure: [time, memory]
algorithms: auto
baselines: ../../build/peers/aws-lc.so
reference: auto

experiments:
  - name: montgomery
    curves: Curve25519
    workloads: ecdh

  - name: edwards
    curves: Ed25519
    workloads: [fixed-base, fixed-double-scalar, eddsa-verify]

  - name: weierstrass
    curves: [P-256, P-384, P-521, SM2]
    workloads: variable-base
