# Each non-zero column is one addition, so the two printed columns are one figure.
paper: chen2023
table: table4
title: Joint weight of JSF and JSF-5
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: JSF needs 1/2 additions a bit
    cells: '^JSF$'
  - claim: JSF-5 needs 1/3 additions a bit
    cells: '^JSF-5$'

experiments:
  - {name: chen2023 exact, kind: analysis, algorithms: [jsf, jsf5], samples: 0}

expect:
  - field: density
    cells:
      - {cell: JSF, row: {algorithm: jsf}, published: 1/2}
      - cell: JSF-5
        row: {algorithm: jsf5}
        published: 1/3
        erratum: 2/5
        note: "The paper's own recoder has density 2/5: 103 at 256 bits, as its Table A5 says."
