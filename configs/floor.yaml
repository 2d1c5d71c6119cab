# How far kP is from its floor: its counted field operations, each at its measured throughput.
# It also sets the back ends side by side. scripts/performance.py does the sums.
# Two workloads are never interleaved, so each is run five times and its quickest run is taken.
name: floor
time: 30ms
measure: [time, counts]
curves: [P-192, P-224, P-256, P-384, P-521, secp256k1, SM2, brainpoolP256r1, K-283, B-283]

defaults:
  - &field {workloads: field, operations: [mul, sqr, add, inv]}
  - &kP {algorithms: auto, backends: [asm, portable]}

experiments:
  - {name: field-1, <<: *field}
  - {name: kP-1, <<: *kP}
  - {name: field-2, <<: *field}
  - {name: kP-2, <<: *kP}
  - {name: field-3, <<: *field}
  - {name: kP-3, <<: *kP}
  - {name: field-4, <<: *field}
  - {name: kP-4, <<: *kP}
  - {name: field-5, <<: *field}
  - {name: kP-5, <<: *kP}
