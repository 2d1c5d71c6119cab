# Vector lanes beside scalar code. `ratio` is taken against the fastest row of each table, so that
# of `asm` is what the lanes gain. A back end that this processor lacks is `unsupported`.
name: lanes
time: 150ms
measure: [time, memory]
algorithms: auto
backends: [asm, avx2, avx512]

experiments:
  - name: batch
    curves: [P-256, secp256k1, Ed25519, P-384, P-521, BN254, BLS12-381, brainpoolP256r1]
    workloads: [variable-base, fixed-double-scalar, fixed-base]
    batch: 256

  - name: sum
    curves: BLS12-381
    workloads: multi-scalar
    terms: 65536
