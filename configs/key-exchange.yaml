# Which curve gives a shared secret soonest? All the cells are timed in the same rounds, and ranked in
# one table. A private key calls for constant time. Plain `auto` has that only on Curve25519 and
# Curve448, where it is X25519 and X448. Curve448 offers about 224 bits of security, and the others
# about 128.
name: key-exchange
time: 150ms
workloads: ecdh
curves: [P-256, secp256k1, Curve25519, Curve448]
algorithms: [auto, "auto:constant-time=true"]
across_curves: true
