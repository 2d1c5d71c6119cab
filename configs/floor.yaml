# How far kP is from its floor: its counted field operations, each at its measured throughput.
# It also sets the back ends side by side. scripts/performance.py does the sums.
name: floor
time: 100ms
measure: [time, counts]
curves: [P-192, P-224, P-256, P-384, P-521, secp256k1, SM2, brainpoolP256r1, K-283, B-283]

experiments:
  - name: field
    workloads: field
    operations: [mul, sqr, add, inv]

  - name: kP
    algorithms: auto
    backends: [asm, portable]
