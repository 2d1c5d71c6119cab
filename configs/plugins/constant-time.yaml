# Constant-time kP beside the fastest constant-time code that we know of. Run scripts/peers.sh first.
# A peer's `ratio` is its cycles over ours.
name: constant-time
time: 300ms
measure: [time, memory]
workloads: variable-base
algorithms: "auto:constant-time=true"
reference: "auto:constant-time=true"

experiments:
  - name: s2n-bignum
    curves: [P-256, P-384, P-521, SM2]
    baselines: ../../build/peers/aws-lc.so

  - name: libsecp256k1
    curves: secp256k1
    baselines: "../../build/peers/libsecp256k1-latest.so:constant-time=true"

  - name: blst
    curves: BLS12-381
    baselines: ../../build/peers/blst.so
