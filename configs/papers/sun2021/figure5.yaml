# The figure's values are not printed. The text says that they follow the order of Table 2, so that
# order is what is judged. The paper does not name its coordinates, so two systems are run.
paper: sun2021
table: figure5
title: Running time of the six methods on P-192
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: The rewritten NAF is the fastest of six
    cells: '^Adaptive, improved NAF over'

experiments:
  - name: sun2021 figure5
    curves: P-192
    workloads: double-scalar
    coordinates: [affine, jacobian]
    algorithms:
      - "adaptive-window:recoding=naf,registers=5"
      - "adaptive-window:recoding=improved-naf,registers=5"
      - "adaptive-window:recoding=jsf,registers=5"
      - shamir-naf
      - jsf
      - "interleave:w=3"
    reference: shamir-naf
    measure: time
    time: 1s
    quick: {time: 30ms}

expect:
  - field: ratio
    published: "<1"
    rule: order
    cells:
      - row: {coordinates: affine}
        cells:
          - {cell: "Adaptive, NAF over Shamir, NAF (affine)", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}}
          - cell: "Adaptive, improved NAF over Shamir, NAF (affine)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
          - {cell: "Adaptive, JSF over Shamir, NAF (affine)", row: {algorithm: "adaptive-window:recoding=jsf,registers=5"}}
          - {cell: "Shamir, JSF over Shamir, NAF (affine)", row: {algorithm: jsf}}
          - {cell: "Interleaved 3-NAF over Shamir, NAF (affine)", row: {algorithm: "interleave:w=3"}}
          - cell: "Adaptive, improved NAF over Adaptive, NAF (affine)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: "adaptive-window:recoding=naf,registers=5"}
          - cell: "Adaptive, improved NAF over Adaptive, JSF (affine)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: "adaptive-window:recoding=jsf,registers=5"}
          - cell: "Adaptive, improved NAF over Shamir, JSF (affine)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: jsf}
          - cell: "Adaptive, improved NAF over Interleaved 3-NAF (affine)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: "interleave:w=3"}
      - row: {coordinates: jacobian}
        cells:
          - {cell: "Adaptive, NAF over Shamir, NAF (jacobian)", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}}
          - cell: "Adaptive, improved NAF over Shamir, NAF (jacobian)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
          - {cell: "Adaptive, JSF over Shamir, NAF (jacobian)", row: {algorithm: "adaptive-window:recoding=jsf,registers=5"}}
          - {cell: "Shamir, JSF over Shamir, NAF (jacobian)", row: {algorithm: jsf}}
          - {cell: "Interleaved 3-NAF over Shamir, NAF (jacobian)", row: {algorithm: "interleave:w=3"}}
          - cell: "Adaptive, improved NAF over Adaptive, NAF (jacobian)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: "adaptive-window:recoding=naf,registers=5"}
          - cell: "Adaptive, improved NAF over Adaptive, JSF (jacobian)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: "adaptive-window:recoding=jsf,registers=5"}
          - cell: "Adaptive, improved NAF over Shamir, JSF (jacobian)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: jsf}
          - cell: "Adaptive, improved NAF over Interleaved 3-NAF (jacobian)"
            row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
            over: {algorithm: "interleave:w=3"}
