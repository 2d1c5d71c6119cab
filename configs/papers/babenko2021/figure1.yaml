# Figure 1 plots Tables 1 to 5. Each point is a time over that of the same method on P-192.
paper: babenko2021
table: figure1
title: Time against the size of the curve
citation: >-
  M. Babenko, A. Tchernykh, A. Redvanov, A. Djurabaev, Comparative analysis of the scalar point
  multiplication algorithms in the NIST FIPS 186 elliptic curve cryptography, ICCS-DE 2021,
  CEUR-WS vol. 2913

claims:
  - claim: Time grows with the curve as printed

experiments:
  - name: babenko2021
    curves: [P-192, P-224, P-256, P-384, P-521]
    workloads: variable-base
    coordinates: [affine, projective, jacobian, chudnovsky, modified-jacobian]
    backends: gmp
    algorithms: [double-and-add-rtl, naf-rtl, "window:w=3"]
    scalars: {range: [n/2, n-1]}
    reference: "window:w=3"
    measure: time
    time: 400ms
    quick: {time: 10ms}

expect:
  - field: cycles
    over: {curve: P-192}
    rule: order
    tolerance: 10%
    x_label: Bits of the field
    y_label: Time over that on P-192
    cells:
      - row: {algorithm: double-and-add-rtl, coordinates: affine}
        series: "Affine, FE"
        cells:
          - {cell: "Affine, FE, P-224", row: {curve: P-224}, published: 52.743/34.428, x: 224}
          - {cell: "Affine, FE, P-256", row: {curve: P-256}, published: 72.03/34.428, x: 256}
          - {cell: "Affine, FE, P-384", row: {curve: P-384}, published: 300.02/34.428, x: 384}
          - {cell: "Affine, FE, P-521", row: {curve: P-521}, published: 898.963/34.428, x: 521}
      - row: {algorithm: naf-rtl, coordinates: affine}
        series: "Affine, NAF"
        cells:
          - {cell: "Affine, NAF, P-224", row: {curve: P-224}, published: 47.521/30.812, x: 224}
          - {cell: "Affine, NAF, P-256", row: {curve: P-256}, published: 63.348/30.812, x: 256}
          - {cell: "Affine, NAF, P-384", row: {curve: P-384}, published: 267.299/30.812, x: 384}
          - {cell: "Affine, NAF, P-521", row: {curve: P-521}, published: 799.708/30.812, x: 521}
      - row: {algorithm: "window:w=3", coordinates: affine}
        series: "Affine, WM"
        cells:
          - {cell: "Affine, WM, P-224", row: {curve: P-224}, published: 46.301/30.318, x: 224}
          - {cell: "Affine, WM, P-256", row: {curve: P-256}, published: 62.154/30.318, x: 256}
          - {cell: "Affine, WM, P-384", row: {curve: P-384}, published: 259.123/30.318, x: 384}
          - {cell: "Affine, WM, P-521", row: {curve: P-521}, published: 786.516/30.318, x: 521}
      - row: {algorithm: double-and-add-rtl, coordinates: projective}
        series: "Projective, FE"
        cells:
          - {cell: "Projective, FE, P-224", row: {curve: P-224}, published: 7.55/5.849, x: 224}
          - {cell: "Projective, FE, P-256", row: {curve: P-256}, published: 9.907/5.849, x: 256}
          - {cell: "Projective, FE, P-384", row: {curve: P-384}, published: 24.835/5.849, x: 384}
          - {cell: "Projective, FE, P-521", row: {curve: P-521}, published: 49.963/5.849, x: 521}
      - row: {algorithm: naf-rtl, coordinates: projective}
        series: "Projective, NAF"
        cells:
          - {cell: "Projective, NAF, P-224", row: {curve: P-224}, published: 6.488/5.116, x: 224}
          - {cell: "Projective, NAF, P-256", row: {curve: P-256}, published: 8.339/5.116, x: 256}
          - {cell: "Projective, NAF, P-384", row: {curve: P-384}, published: 21.131/5.116, x: 384}
          - {cell: "Projective, NAF, P-521", row: {curve: P-521}, published: 41.874/5.116, x: 521}
      - row: {algorithm: "window:w=3", coordinates: projective}
        series: "Projective, WM"
        cells:
          - {cell: "Projective, WM, P-224", row: {curve: P-224}, published: 6.184/4.976, x: 224}
          - {cell: "Projective, WM, P-256", row: {curve: P-256}, published: 7.648/4.976, x: 256}
          - {cell: "Projective, WM, P-384", row: {curve: P-384}, published: 21.132/4.976, x: 384}
          - {cell: "Projective, WM, P-521", row: {curve: P-521}, published: 40.194/4.976, x: 521}
      - row: {algorithm: double-and-add-rtl, coordinates: jacobian}
        series: "Jacobian, FE"
        cells:
          - {cell: "Jacobian, FE, P-224", row: {curve: P-224}, published: 7.12/5.614, x: 224}
          - {cell: "Jacobian, FE, P-256", row: {curve: P-256}, published: 9.263/5.614, x: 256}
          - {cell: "Jacobian, FE, P-384", row: {curve: P-384}, published: 22.954/5.614, x: 384}
          - {cell: "Jacobian, FE, P-521", row: {curve: P-521}, published: 45.889/5.614, x: 521}
      - row: {algorithm: naf-rtl, coordinates: jacobian}
        series: "Jacobian, NAF"
        cells:
          - {cell: "Jacobian, NAF, P-224", row: {curve: P-224}, published: 5.941/4.722, x: 224}
          - {cell: "Jacobian, NAF, P-256", row: {curve: P-256}, published: 7.673/4.722, x: 256}
          - {cell: "Jacobian, NAF, P-384", row: {curve: P-384}, published: 19.093/4.722, x: 384}
          - {cell: "Jacobian, NAF, P-521", row: {curve: P-521}, published: 37.864/4.722, x: 521}
      - row: {algorithm: "window:w=3", coordinates: jacobian}
        series: "Jacobian, WM"
        cells:
          - {cell: "Jacobian, WM, P-224", row: {curve: P-224}, published: 5.534/4.537, x: 224}
          - {cell: "Jacobian, WM, P-256", row: {curve: P-256}, published: 7.157/4.537, x: 256}
          - {cell: "Jacobian, WM, P-384", row: {curve: P-384}, published: 18.98/4.537, x: 384}
          - {cell: "Jacobian, WM, P-521", row: {curve: P-521}, published: 37.431/4.537, x: 521}
      - row: {algorithm: double-and-add-rtl, coordinates: chudnovsky}
        series: "Chudnovsky Jacobian, FE"
        cells:
          - {cell: "Chudnovsky Jacobian, FE, P-224", row: {curve: P-224}, published: 7.131/5.662, x: 224}
          - {cell: "Chudnovsky Jacobian, FE, P-256", row: {curve: P-256}, published: 9.238/5.662, x: 256}
          - {cell: "Chudnovsky Jacobian, FE, P-384", row: {curve: P-384}, published: 22.527/5.662, x: 384}
          - {cell: "Chudnovsky Jacobian, FE, P-521", row: {curve: P-521}, published: 43.882/5.662, x: 521}
      - row: {algorithm: naf-rtl, coordinates: chudnovsky}
        series: "Chudnovsky Jacobian, NAF"
        cells:
          - {cell: "Chudnovsky Jacobian, NAF, P-224", row: {curve: P-224}, published: 6.16/4.913, x: 224}
          - {cell: "Chudnovsky Jacobian, NAF, P-256", row: {curve: P-256}, published: 7.871/4.913, x: 256}
          - {cell: "Chudnovsky Jacobian, NAF, P-384", row: {curve: P-384}, published: 19.167/4.913, x: 384}
          - {cell: "Chudnovsky Jacobian, NAF, P-521", row: {curve: P-521}, published: 37.468/4.913, x: 521}
      - row: {algorithm: "window:w=3", coordinates: chudnovsky}
        series: "Chudnovsky Jacobian, WM"
        cells:
          - {cell: "Chudnovsky Jacobian, WM, P-224", row: {curve: P-224}, published: 5.847/4.561, x: 224}
          - {cell: "Chudnovsky Jacobian, WM, P-256", row: {curve: P-256}, published: 7.488/4.561, x: 256}
          - {cell: "Chudnovsky Jacobian, WM, P-384", row: {curve: P-384}, published: 19.156/4.561, x: 384}
          - {cell: "Chudnovsky Jacobian, WM, P-521", row: {curve: P-521}, published: 36.489/4.561, x: 521}
      - row: {algorithm: double-and-add-rtl, coordinates: modified-jacobian}
        series: "Modified Jacobian, FE"
        cells:
          - {cell: "Modified Jacobian, FE, P-224", row: {curve: P-224}, published: 7.739/6.067, x: 224}
          - {cell: "Modified Jacobian, FE, P-256", row: {curve: P-256}, published: 10.041/6.067, x: 256}
          - {cell: "Modified Jacobian, FE, P-384", row: {curve: P-384}, published: 25.017/6.067, x: 384}
          - {cell: "Modified Jacobian, FE, P-521", row: {curve: P-521}, published: 50.348/6.067, x: 521}
      - row: {algorithm: naf-rtl, coordinates: modified-jacobian}
        series: "Modified Jacobian, NAF"
        cells:
          - {cell: "Modified Jacobian, NAF, P-224", row: {curve: P-224}, published: 6.403/5.059, x: 224}
          - {cell: "Modified Jacobian, NAF, P-256", row: {curve: P-256}, published: 8.39/5.059, x: 256}
          - {cell: "Modified Jacobian, NAF, P-384", row: {curve: P-384}, published: 20.702/5.059, x: 384}
          - {cell: "Modified Jacobian, NAF, P-521", row: {curve: P-521}, published: 41.117/5.059, x: 521}
      - row: {algorithm: "window:w=3", coordinates: modified-jacobian}
        series: "Modified Jacobian, WM"
        cells:
          - {cell: "Modified Jacobian, WM, P-224", row: {curve: P-224}, published: 6.032/4.948, x: 224}
          - {cell: "Modified Jacobian, WM, P-256", row: {curve: P-256}, published: 7.892/4.948, x: 256}
          - {cell: "Modified Jacobian, WM, P-384", row: {curve: P-384}, published: 20.023/4.948, x: 384}
          - {cell: "Modified Jacobian, WM, P-521", row: {curve: P-521}, published: 40.813/4.948, x: 521}
