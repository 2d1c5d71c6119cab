# Sums of many points beside blst and the newest libsecp256k1. Run scripts/peers.sh first.
# The peer's `ratio` is its cycles over ours. None of these calls is constant time.
name: sums
time: 500ms
measure: [time, memory]
workloads: multi-scalar
terms: [16, 256, 4096, 65536]
algorithms: auto
backends: asm   # as the peers use no vectors; configs/lanes.yaml has what those gain
reference: auto

experiments:
  - name: blst
    curves: BLS12-381
    baselines: ../../build/peers/blst.so

  - name: libsecp256k1
    curves: secp256k1
    baselines: ../../build/peers/libsecp256k1-latest.so
