# `auto` beside the libraries that Debian ships. Each peer's `ratio` is its cycles over ours, so in
# every table the first peer is the fastest, and its ratio is our lead over them all.
# Most peers are constant time while `auto` is not, and our fixed-base tables are far larger:
# docs/performance.md has the figures and these caveats, and constant-time.yaml compares like with like.
name: peers
time: 150ms
measure: [time, memory]
curves: [P-192, P-224, P-256, P-384, P-521, secp256k1, SM2, brainpoolP256r1, K-283, B-283]
algorithms: auto
baselines: [openssl, libsecp256k1, nettle]
reference: auto

experiments:
  - name: single
    workloads: [variable-base, fixed-base, fixed-double-scalar, double-scalar]

  - name: batch
    workloads: fixed-base
    batch: 1024

  - name: montgomery
    curves: [Curve25519, Curve448]
    workloads: ecdh
    baselines: [openssl, nettle, libsodium, libdecaf]

  - name: edwards
    curves: [Ed25519, Ed448]
    workloads: [variable-base, fixed-base, fixed-double-scalar, eddsa-verify]
    baselines: [openssl, nettle, libsodium, libdecaf]
