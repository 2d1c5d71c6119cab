# The speed of ecbench's own code on a Cortex-M4. docs/microcontrollers.md has the results.
targets: cortex-m4
curves: P-256
experiments:
  - {name: fastest, algorithms: auto}
  - {name: constant-time, algorithms: "auto:constant-time=true"}
  - {name: x25519, curves: Curve25519, workloads: ecdh}
