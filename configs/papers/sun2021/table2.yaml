# The experiment is a million pairs of 160-bit scalars. The paper does not say how it turned weights
# into a rate; we divide by 160, and a signed recoding's carry column then adds up to 1/160.
paper: sun2021
table: table2
title: Additions a bit with four or five registers
citation: >-
  D.-Z. Sun, J.-D. Zhong, H.-D. Zhang, X.-Y. Guo, On Multi-Scalar Multiplication Algorithms for
  Register-Constrained Environments, Electronics 10, 605 (2021), doi:10.3390/electronics10050605

claims:
  - claim: Rewritten NAF needs 209/432 additions a bit
    cells: 'improved NAF, theory'
  - claim: Five other methods have the stated densities
    cells: 'theory'
  - claim: Samples and register counts match Table 2

experiments:
  - name: sun2021 table2
    kind: analysis
    algorithms:
      - "adaptive-window:recoding=naf,registers=5"
      - "adaptive-window:recoding=improved-naf,registers=5"
      - "adaptive-window:recoding=jsf,registers=5"
      - shamir-naf
      - jsf
      - "interleave:w=3"
    bits: 160
    samples: 1_000_000
    quick: {samples: 20_000}
  - name: sun2021 registers
    curves: P-192
    workloads: double-scalar
    algorithms:
      - "adaptive-window:recoding=naf,registers=5"
      - "adaptive-window:recoding=improved-naf,registers=5"
      - "adaptive-window:recoding=jsf,registers=5"
      - shamir-naf
      - jsf
      - "interleave:w=3"
    measure: memory

expect:
  - row: {kind: analysis}
    field: density
    cells:
      - {cell: "Adaptive, NAF, theory", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}, published: 1/2}
      - cell: "Adaptive, improved NAF, theory"
        row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
        published: 209/432
        erratum: 457/960
        note: >-
          Rules A1 to A8 do better than the paper says: its proof treats them as independent, and
          only estimates each saving.
      - {cell: "Adaptive, JSF, theory", row: {algorithm: "adaptive-window:recoding=jsf,registers=5"}, published: 31/64}
      - {cell: "Shamir, NAF, theory", row: {algorithm: shamir-naf}, published: 5/9}
      - {cell: "Shamir, JSF, theory", row: {algorithm: jsf}, published: 1/2}
      - {cell: "Interleaved 3-NAF, theory", row: {algorithm: "interleave:w=3"}, published: 1/2}
  - row: {kind: analysis}
    field: sample_mean
    over_field: bits
    tolerance: 1/160
    cells:
      - {cell: "Adaptive, NAF, experiment", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}, published: 0.499962}
      - cell: "Adaptive, improved NAF, experiment"
        row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}
        published: 0.483781
        note: >-
          Ours is 0.004 below the printed value, where the other five are about as much above theirs.
          The tolerance cannot tell that from a match; the row for the theory shows the erratum.
      - {cell: "Adaptive, JSF, experiment", row: {algorithm: "adaptive-window:recoding=jsf,registers=5"}, published: 0.484313}
      - {cell: "Shamir, NAF, experiment", row: {algorithm: shamir-naf}, published: 0.555466}
      - {cell: "Shamir, JSF, experiment", row: {algorithm: jsf}, published: 0.500036}
      - {cell: "Interleaved 3-NAF, experiment", row: {algorithm: "interleave:w=3"}, published: 0.500014}
  - row: {kind: benchmark}
    field: table_points
    cells:
      - {cell: "Adaptive, NAF, registers", row: {algorithm: "adaptive-window:recoding=naf,registers=5"}, published: 5}
      - {cell: "Adaptive, improved NAF, registers", row: {algorithm: "adaptive-window:recoding=improved-naf,registers=5"}, published: 5}
      - {cell: "Adaptive, JSF, registers", row: {algorithm: "adaptive-window:recoding=jsf,registers=5"}, published: 5}
      - {cell: "Shamir, NAF, registers", row: {algorithm: shamir-naf}, published: 4}
      - {cell: "Shamir, JSF, registers", row: {algorithm: jsf}, published: 4}
      - {cell: "Interleaved 3-NAF, registers", row: {algorithm: "interleave:w=3"}, published: 4}
