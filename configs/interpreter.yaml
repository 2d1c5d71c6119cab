# What running a formula from a file costs: each ratio is to the same formulas compiled in.
# The aim for kP is at most 1.25.
workloads: variable-base
measure: [time, counts]
time: 500ms

experiments:
  - name: a = -3
    curves: [P-256, SM2]
    algorithms: &wnaf "wnaf:w=5,affine=true"
    coordinates:
      - jacobian
      - {name: jacobian, double: formulas/compiled/double-3.txt, mixed-add: formulas/compiled/mixed-add.txt}
  - name: a = 0
    curves: [secp256k1, BN254]
    algorithms: *wnaf
    coordinates:
      - jacobian
      - {name: jacobian, double: formulas/compiled/double-0.txt, mixed-add: formulas/compiled/mixed-add.txt}
  - name: Edwards
    curves: Ed25519
    algorithms: "wnaf:w=5,affine=false"
    coordinates: [extended, "extended:double=dbl-2008-hwcd,add=add-2008-hwcd-4"]
  - name: ladder
    curves: Curve25519
    algorithms: montgomery-ladder
    coordinates: [xz, "xz:ladder=mladd-1987-m"]
