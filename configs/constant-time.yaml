# Like for like: ecbench's fastest constant-time path beside the constant-time calls of the libraries
# that Debian ships. A peer's `ratio` is its cycles over ours. `auto` shows what constant time costs.
name: constant-time
time: 150ms
measure: [time, memory]
curves: [P-256, secp256k1, P-384, P-521]
workloads: [variable-base, fixed-base, ecdsa-sign]
algorithms: ["auto:constant-time=true", auto]
baselines: [openssl, libsecp256k1, nettle]
reference: "auto:constant-time=true"
