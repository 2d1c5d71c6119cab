# Batches beside the fastest code that we know of, in constant time wherever there is a secret. First
# run `scripts/peers.sh` and `scripts/peers.sh crypto-mb lib25519`. 
name: vectors
time: 100ms
measure: [time, memory]
workloads: ecdh
algorithms: "auto:constant-time=true"
backends: [avx512, avx2]
batch: 256

experiments:
  - name: x25519
    curves: Curve25519
    baselines:
      - ../../build/peers/aws-lc.so
      - ../../build/peers/crypto-mb.so
      - ../../build/peers/lib25519.so
      - ../../build/peers/lib25519-avx2.so

  - name: nist
    curves: [P-256, P-384, P-521]
    baselines: [../../build/peers/aws-lc.so, ../../build/peers/crypto-mb.so]

  - name: libsecp256k1
    curves: secp256k1
    workloads: variable-base
    baselines: "../../build/peers/libsecp256k1-latest.so:constant-time=true"

  - name: blst
    curves: BLS12-381
    workloads: variable-base
    baselines: ../../build/peers/blst.so

  - name: signing
    curves: [P-256, P-384, P-521]
    workloads: [fixed-base, ecdsa-sign]
    backends: avx512
    baselines: ../../build/peers/crypto-mb.so

  - name: verifying
    curves: [P-256, P-384, P-521]
    workloads: ecdsa-verify
    algorithms: auto
    backends: avx512
    baselines: ../../build/peers/crypto-mb.so

  - name: one
    curves: Curve25519
    batch: 1
    backends: auto
    baselines:
      - ../../build/peers/aws-lc.so
      - ../../build/peers/lib25519.so
      - ../../build/peers/lib25519-avx2.so
