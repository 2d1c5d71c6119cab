# `auto` beside OpenSSL, libsecp256k1 and nettle. Each peer's `ratio` is its cycles over ours, so in
# every table the first peer is the fastest, and its ratio is our lead over all three.
# Most peers are constant time while `auto` is not, and our fixed-base tables are far larger:
# docs/performance.md has the figures and these caveats, and `constant-time` compares like with like.
name: peers
time: 150ms
measure: [time, memory]
curves: [P-192, P-224, P-256, P-384, P-521, secp256k1, SM2, brainpoolP256r1, K-283, B-283]
algorithms: auto
baselines: all
reference: auto

experiments:
  - name: single
    workloads: [variable-base, fixed-base, fixed-double-scalar, double-scalar]

  - name: batch
    workloads: fixed-base
    batch: 1024

  - name: constant-time
    curves: P-256
    workloads: variable-base
    algorithms: signed-window
    baselines: openssl
    reference: signed-window
