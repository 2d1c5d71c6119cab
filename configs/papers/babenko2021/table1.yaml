# The paper multiplies by 1,000 scalars from [n/2, n) over a general big-integer library, so this
# runs on the gmp back end. Its window "23" is run twice: as 2^3, which fits its ratios, and as 23
# bits with the table built outside the timing (--quick allows no memory for that table). A printed
# gap under 1% is read as a tie.
paper: babenko2021
table: table1
title: Three methods in five coordinate systems on P-192
citation: >-
  M. Babenko, A. Tchernykh, A. Redvanov, A. Djurabaev, Comparative analysis of the scalar point
  multiplication algorithms in the NIST FIPS 186 elliptic curve cryptography, ICCS-DE 2021,
  CEUR-WS vol. 2913

claims:
  - claim: The window beats binary and NAF as printed
    cells: '/WM - 1$'
  - claim: Affine coordinates are slower than Jacobian
    cells: '^Affine, .*over Jacobian'
  - claim: Projective systems rank as printed
    cells: 'over Jacobian'
  - claim: The timed window has width 23
    cells: 'width 23'

experiments:
  - name: babenko2021
    curves: P-192
    workloads: variable-base
    coordinates: [affine, projective, jacobian, chudnovsky, modified-jacobian]
    backends: gmp
    algorithms: [double-and-add-rtl, naf-rtl, "window:w=3"]
    scalars: {range: [n/2, n-1]}
    reference: "window:w=3"
    measure: time
    time: 400ms
    quick: {time: 10ms}
  - name: babenko2021 width 23
    curves: P-192
    workloads: fixed-base
    coordinates: jacobian
    algorithms: [double-and-add-rtl, naf-rtl, "window:w=23"]
    scalars: {range: [n/2, n-1]}
    reference: "window:w=23"
    measure: time
    time: 200ms
    quick: {time: 5ms, max_memory: 64MiB}

expect:
  - row: {experiment: babenko2021}
    field: ratio
    as: percent-more
    rule: order
    cells:
      - {cell: "Affine, FE/WM - 1", row: {algorithm: double-and-add-rtl, coordinates: affine}, published: 13.56}
      - {cell: "Affine, NAF/WM - 1", row: {algorithm: naf-rtl, coordinates: affine}, published: 1.63}
      - {cell: "Projective, FE/WM - 1", row: {algorithm: double-and-add-rtl, coordinates: projective}, published: 17.54}
      - {cell: "Projective, NAF/WM - 1", row: {algorithm: naf-rtl, coordinates: projective}, published: 2.81}
      - {cell: "Jacobian, FE/WM - 1", row: {algorithm: double-and-add-rtl, coordinates: jacobian}, published: 23.74}
      - {cell: "Jacobian, NAF/WM - 1", row: {algorithm: naf-rtl, coordinates: jacobian}, published: 4.08}
      - {cell: "Chudnovsky Jacobian, FE/WM - 1", row: {algorithm: double-and-add-rtl, coordinates: chudnovsky}, published: 24.14}
      - {cell: "Chudnovsky Jacobian, NAF/WM - 1", row: {algorithm: naf-rtl, coordinates: chudnovsky}, published: 7.72}
      - {cell: "Modified Jacobian, FE/WM - 1", row: {algorithm: double-and-add-rtl, coordinates: modified-jacobian}, published: 22.62}
      - {cell: "Modified Jacobian, NAF/WM - 1", row: {algorithm: naf-rtl, coordinates: modified-jacobian}, published: 2.24}
  - row: {experiment: babenko2021}
    field: cycles
    over: {coordinates: jacobian}
    rule: order
    cells:
      - {cell: "Affine, FE, over Jacobian", row: {algorithm: double-and-add-rtl, coordinates: affine}, published: 34.428/5.614}
      - {cell: "Affine, NAF, over Jacobian", row: {algorithm: naf-rtl, coordinates: affine}, published: 30.812/4.722}
      - {cell: "Affine, WM, over Jacobian", row: {algorithm: "window:w=3", coordinates: affine}, published: 30.318/4.537}
      - {cell: "Projective, FE, over Jacobian", row: {algorithm: double-and-add-rtl, coordinates: projective}, published: 5.849/5.614}
      - {cell: "Projective, NAF, over Jacobian", row: {algorithm: naf-rtl, coordinates: projective}, published: 5.116/4.722}
      - {cell: "Projective, WM, over Jacobian", row: {algorithm: "window:w=3", coordinates: projective}, published: 4.976/4.537}
      - cell: "Chudnovsky Jacobian, FE, over Jacobian"
        row: {algorithm: double-and-add-rtl, coordinates: chudnovsky}
        published: 5.662/5.614
        rule: ratio
        tolerance: 3%
      - {cell: "Chudnovsky Jacobian, NAF, over Jacobian", row: {algorithm: naf-rtl, coordinates: chudnovsky}, published: 4.913/4.722}
      - cell: "Chudnovsky Jacobian, WM, over Jacobian"
        row: {algorithm: "window:w=3", coordinates: chudnovsky}
        published: 4.561/4.537
        rule: ratio
        tolerance: 3%
      - cell: "Modified Jacobian, FE, over Jacobian"
        row: {algorithm: double-and-add-rtl, coordinates: modified-jacobian}
        published: 6.067/5.614
      - {cell: "Modified Jacobian, NAF, over Jacobian", row: {algorithm: naf-rtl, coordinates: modified-jacobian}, published: 5.059/4.722}
      - cell: "Modified Jacobian, WM, over Jacobian"
        row: {algorithm: "window:w=3", coordinates: modified-jacobian}
        published: 4.948/4.537
  - row: {experiment: babenko2021, coordinates: jacobian}
    field: ns
    rule: none
    note: "A time on other hardware cannot be compared; it is the base of the ratios here."
    cells:
      - {cell: "Jacobian, FE, ns a multiplication", row: {algorithm: double-and-add-rtl}, published: 5614000}
      - {cell: "Jacobian, NAF, ns a multiplication", row: {algorithm: naf-rtl}, published: 4722000}
      - {cell: "Jacobian, WM, ns a multiplication", row: {algorithm: "window:w=3"}, published: 4537000}
  - row: {experiment: babenko2021 width 23}
    full_only: true
    field: ratio
    as: percent-more
    rule: ratio
    tolerance: 10%
    note: "Judged by size, since this asks whether a window of 23 bits explains the printed gap."
    cells:
      - {cell: "Jacobian, FE/WM - 1, width 23", row: {algorithm: double-and-add-rtl}, published: 23.74}
      - {cell: "Jacobian, NAF/WM - 1, width 23", row: {algorithm: naf-rtl}, published: 4.08}
