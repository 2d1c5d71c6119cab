# Each cell is Table 7 times a processor's multiplication, plus its recoding. As a ratio to the
# proposed method's cell, it is judged against our measured ratio, within 5%. As published, only the
# JSF rows have an affine table and the fused 2P+Q step; fair.yaml gives them to 5-NAF too. The
# proposed method uses its assembly recoder where the processor has it.
paper: chen2023
table: tableA6
title: Cycles that the cost model predicts
citation: >-
  X. Chen, Y. Fu, A Novel JSF-Based Fast Implementation Method for Multiple-Point Multiplication,
  Electronics 12, 3530 (2023), doi:10.3390/electronics12163530

claims:
  - claim: JSF-5's leads have the printed sizes

experiments:
  - name: chen2023 time
    curves: [P-256, SM2]
    workloads: fixed-double-scalar
    coordinates: jacobian
    algorithms:
      - "interleave:w=2,recoder=plain"
      - "interleave:w=3,recoder=plain"
      - "interleave:w=4,recoder=plain"
      - "interleave:w=5,recoder=plain"
      - "jsf:affine=true,fused=true"
      - "jsf5:fused=true,coz=true"
    reference: "jsf5:fused=true,coz=true"
    measure: time
    time: 1500ms
    quick: {time: 50ms}

expect:
  - field: ratio
    rule: ratio
    tolerance: 5%
    cells:
      - row: {algorithm: "interleave:w=2,recoder=plain", curve: P-256}
        cells:
          - {cell: "Comet Lake, P-256, NAF, case 1", published: 343623.53/282998.63}
          - {cell: "Comet Lake, P-256, NAF, case 2", published: 371196.61/304338.72}
          - {cell: "Comet Lake, P-256, NAF, case 3", published: 427097.38/348528.09}
          - {cell: "Coffee Lake, P-256, NAF, case 1", published: 305038.52/251016.5}
          - {cell: "Coffee Lake, P-256, NAF, case 2", published: 329469.16/269924.51}
          - {cell: "Coffee Lake, P-256, NAF, case 3", published: 378999.05/309077.72}
          - {cell: "Raptor Lake, P-256, NAF, case 1", published: 273109.03/226331.12}
          - {cell: "Raptor Lake, P-256, NAF, case 2", published: 294864.95/243169.03}
          - {cell: "Raptor Lake, P-256, NAF, case 3", published: 338972.18/278035.66}
          - {cell: "Zen 4, P-256, NAF, case 1", published: 267629/220880.81}
          - {cell: "Zen 4, P-256, NAF, case 2", published: 289056.06/237464.2}
          - {cell: "Zen 4, P-256, NAF, case 3", published: 332496.57/271803.79}
      - row: {algorithm: "interleave:w=2,recoder=plain", curve: SM2}
        cells:
          - {cell: "Comet Lake, SM2, NAF, case 1", published: 319117.73/262633.23}
          - {cell: "Comet Lake, SM2, NAF, case 2", published: 344681.11/282417.92}
          - {cell: "Comet Lake, SM2, NAF, case 3", published: 396507.48/323386.49}
          - {cell: "Coffee Lake, SM2, NAF, case 1", published: 288864.69/237575.33}
          - {cell: "Coffee Lake, SM2, NAF, case 2", published: 311968.93/255456.78}
          - {cell: "Coffee Lake, SM2, NAF, case 3", published: 358809.71/292484.27}
          - {cell: "Raptor Lake, SM2, NAF, case 1", published: 274222.93/227256.82}
          - {cell: "Raptor Lake, SM2, NAF, case 2", published: 296070.2/244165.43}
          - {cell: "Raptor Lake, SM2, NAF, case 3", published: 340362.63/279178.46}
          - {cell: "Zen 4, SM2, NAF, case 1", published: 258985.14/213697.38}
          - {cell: "Zen 4, SM2, NAF, case 2", published: 279703.32/229732.14}
          - {cell: "Zen 4, SM2, NAF, case 3", published: 321706.68/262935.66}
      - row: {algorithm: "interleave:w=3,recoder=plain", curve: P-256}
        note: "Corrected as in Table 7, from which it is worked."
        cells:
          - {cell: "Comet Lake, P-256, 3-NAF, case 1", published: 343848.24/282998.63, erratum: 329993.78/282998.63}
          - {cell: "Comet Lake, P-256, 3-NAF, case 2", published: 371549.6/304338.72, erratum: 355476.62/304338.72}
          - {cell: "Comet Lake, P-256, 3-NAF, case 3", published: 427706.93/348528.09, erratum: 407196.91/348528.09}
          - {cell: "Coffee Lake, P-256, 3-NAF, case 1", published: 305127.4/251016.5, erratum: 292851.90/251016.5}
          - {cell: "Coffee Lake, P-256, 3-NAF, case 2", published: 329671.7/269924.51, erratum: 315430.52/269924.51}
          - {cell: "Coffee Lake, P-256, 3-NAF, case 3", published: 379428.91/309077.72, erratum: 361256.37/309077.72}
          - {cell: "Raptor Lake, P-256, 3-NAF, case 1", published: 272956.31/226331.12, erratum: 262024.77/226331.12}
          - {cell: "Raptor Lake, P-256, 3-NAF, case 2", published: 294813.45/243169.03, erratum: 282131.43/243169.03}
          - {cell: "Raptor Lake, P-256, 3-NAF, case 3", published: 339123.12/278035.66, erratum: 322940.14/278035.66}
          - {cell: "Zen 4, P-256, 3-NAF, case 1", published: 267672.41/220880.81, erratum: 256906.11/220880.81}
          - {cell: "Zen 4, P-256, 3-NAF, case 2", published: 289199.16/237464.2, erratum: 276708.84/237464.2}
          - {cell: "Zen 4, P-256, 3-NAF, case 3", published: 332839.05/271803.79, erratum: 316900.69/271803.79}
      - row: {algorithm: "interleave:w=3,recoder=plain", curve: SM2}
        note: "Corrected as in Table 7, from which it is worked."
        cells:
          - {cell: "Comet Lake, SM2, 3-NAF, case 1", published: 319226.94/262633.23, erratum: 306382.28/262633.23}
          - {cell: "Comet Lake, SM2, 3-NAF, case 2", published: 344909.25/282417.92, erratum: 330007.77/282417.92}
          - {cell: "Comet Lake, SM2, 3-NAF, case 3", published: 396973.48/323386.49, erratum: 377958.36/323386.49}
          - {cell: "Coffee Lake, SM2, 3-NAF, case 1", published: 288877.34/237575.33, erratum: 277268.31/237575.33}
          - {cell: "Coffee Lake, SM2, 3-NAF, case 2", published: 312089.07/255456.78, erratum: 298621.08/255456.78}
          - {cell: "Coffee Lake, SM2, 3-NAF, case 3", published: 359144.84/292484.27, erratum: 341958.92/292484.27}
          - {cell: "Raptor Lake, SM2, 3-NAF, case 1", published: 274075.46/227256.82, erratum: 263098.02/227256.82}
          - {cell: "Raptor Lake, SM2, 3-NAF, case 2", published: 296024.37/244165.43, erratum: 283289.10/244165.43}
          - {cell: "Raptor Lake, SM2, 3-NAF, case 3", published: 340520.09/279178.46, erratum: 324269.17/279178.46}
          - {cell: "Zen 4, SM2, 3-NAF, case 1", published: 258987.81/213697.38, erratum: 248577.69/213697.38}
          - {cell: "Zen 4, SM2, 3-NAF, case 2", published: 279802.38/229732.14, erratum: 267725.28/229732.14}
          - {cell: "Zen 4, SM2, 3-NAF, case 3", published: 321998.52/262935.66, erratum: 306587.46/262935.66}
      - row: {algorithm: "interleave:w=4,recoder=plain", curve: P-256}
        cells:
          - {cell: "Comet Lake, P-256, 4-NAF, case 1", published: 304231.25/282998.63}
          - {cell: "Comet Lake, P-256, 4-NAF, case 2", published: 328446.36/304338.72}
          - {cell: "Comet Lake, P-256, 4-NAF, case 3", published: 377631.19/348528.09}
          - {cell: "Coffee Lake, P-256, 4-NAF, case 1", published: 269963.97/251016.5}
          - {cell: "Coffee Lake, P-256, 4-NAF, case 2", published: 291419.34/269924.51}
          - {cell: "Coffee Lake, P-256, 4-NAF, case 3", published: 334998.69/309077.72}
          - {cell: "Raptor Lake, P-256, 4-NAF, case 1", published: 241463.74/226331.12}
          - {cell: "Raptor Lake, P-256, 4-NAF, case 2", published: 260570.13/243169.03}
          - {cell: "Raptor Lake, P-256, 4-NAF, case 3", published: 299378.30/278035.66}
          - {cell: "Zen 4, P-256, 4-NAF, case 1", published: 236819.48/220880.81}
          - {cell: "Zen 4, P-256, 4-NAF, case 2", published: 255637.06/237464.2}
          - {cell: "Zen 4, P-256, 4-NAF, case 3", published: 293858.61/271803.79}
      - row: {algorithm: "interleave:w=4,recoder=plain", curve: SM2}
        cells:
          - {cell: "Comet Lake, SM2, 4-NAF, case 1", published: 282436.95/262633.23}
          - {cell: "Comet Lake, SM2, 4-NAF, case 2", published: 304887.11/282417.92}
          - {cell: "Comet Lake, SM2, 4-NAF, case 3", published: 350487.04/323386.49}
          - {cell: "Coffee Lake, SM2, 4-NAF, case 1", published: 255579.73/237575.33}
          - {cell: "Coffee Lake, SM2, 4-NAF, case 2", published: 275870.23/255456.78}
          - {cell: "Coffee Lake, SM2, 4-NAF, case 3", published: 317083.55/292484.27}
          - {cell: "Raptor Lake, SM2, 4-NAF, case 1", published: 242454.39/227256.82}
          - {cell: "Raptor Lake, SM2, 4-NAF, case 2", published: 261641.01/244165.43}
          - {cell: "Raptor Lake, SM2, 4-NAF, case 3", published: 300612.13/279178.46}
          - {cell: "Zen 4, SM2, 4-NAF, case 1", published: 229132.04/213697.38}
          - {cell: "Zen 4, SM2, 4-NAF, case 2", published: 247327.07/229732.14}
          - {cell: "Zen 4, SM2, 4-NAF, case 3", published: 284284.13/262935.66}
      - row: {algorithm: "interleave:w=5,recoder=plain", curve: P-256}
        cells:
          - {cell: "Comet Lake, P-256, 5-NAF, case 1", published: 289000.41/282998.63}
          - {cell: "Comet Lake, P-256, 5-NAF, case 2", published: 312476.01/304338.72}
          - {cell: "Comet Lake, P-256, 5-NAF, case 3", published: 360181.83/348528.09}
          - {cell: "Coffee Lake, P-256, 5-NAF, case 1", published: 256423.08/251016.5}
          - {cell: "Coffee Lake, P-256, 5-NAF, case 2", published: 277223.22/269924.51}
          - {cell: "Coffee Lake, P-256, 5-NAF, case 3", published: 319492.12/309077.72}
          - {cell: "Raptor Lake, P-256, 5-NAF, case 1", published: 229280.78/226331.12}
          - {cell: "Raptor Lake, P-256, 5-NAF, case 2", published: 247803.68/243169.03}
          - {cell: "Raptor Lake, P-256, 5-NAF, case 3", published: 285444.86/278035.66}
          - {cell: "Zen 4, P-256, 5-NAF, case 1", published: 224904.32/220880.81}
          - {cell: "Zen 4, P-256, 5-NAF, case 2", published: 243147.23/237464.2}
          - {cell: "Zen 4, P-256, 5-NAF, case 3", published: 280219.43/271803.79}
      - row: {algorithm: "interleave:w=5,recoder=plain", curve: SM2}
        cells:
          - {cell: "Comet Lake, SM2, 5-NAF, case 1", published: 268277.51/262633.23}
          - {cell: "Comet Lake, SM2, 5-NAF, case 2", published: 290042.06/282417.92}
          - {cell: "Comet Lake, SM2, 5-NAF, case 3", published: 334270.78/323386.49}
          - {cell: "Coffee Lake, SM2, 5-NAF, case 1", published: 242745.96/237575.33}
          - {cell: "Coffee Lake, SM2, 5-NAF, case 2", published: 262416.82/255456.78}
          - {cell: "Coffee Lake, SM2, 5-NAF, case 3", published: 302390.82/292484.27}
          - {cell: "Raptor Lake, SM2, 5-NAF, case 1", published: 230222.73/227256.82}
          - {cell: "Raptor Lake, SM2, 5-NAF, case 2", published: 248823.4/244165.43}
          - {cell: "Raptor Lake, SM2, 5-NAF, case 3", published: 286622.64/279178.46}
          - {cell: "Zen 4, SM2, 5-NAF, case 1", published: 217594.79/213697.38}
          - {cell: "Zen 4, SM2, 5-NAF, case 2", published: 235234.16/229732.14}
          - {cell: "Zen 4, SM2, 5-NAF, case 3", published: 271079.9/262935.66}
      - row: {algorithm: "jsf:affine=true,fused=true", curve: P-256}
        note: "Corrected as in Table 7, from which it is worked."
        cells:
          - {cell: "Comet Lake, P-256, JSF, case 1", published: 319622.7/282998.63, erratum: 308424.44/282998.63}
          - {cell: "Comet Lake, P-256, JSF, case 2", published: 341830.58/304338.72, erratum: 330209.74/304338.72}
          - {cell: "Comet Lake, P-256, JSF, case 3", published: 387755.54/348528.09, erratum: 375289.55/348528.09}
          - {cell: "Coffee Lake, P-256, JSF, case 1", published: 284217.95/251016.5, erratum: 274295.93/251016.5}
          - {cell: "Coffee Lake, P-256, JSF, case 2", published: 303894.85/269924.51, erratum: 293598.41/269924.51}
          - {cell: "Coffee Lake, P-256, JSF, case 3", published: 344585.85/309077.72, erratum: 333540.58/309077.72}
          - {cell: "Raptor Lake, P-256, JSF, case 1", published: 254136.26/226331.12, erratum: 245300.52/226331.12}
          - {cell: "Raptor Lake, P-256, JSF, case 2", published: 271658.88/243169.03, erratum: 262489.72/243169.03}
          - {cell: "Raptor Lake, P-256, JSF, case 3", published: 307894.92/278035.66, erratum: 298058.91/278035.66}
          - {cell: "Zen 4, P-256, JSF, case 1", published: 249675.52/220880.81, erratum: 240973.34/220880.81}
          - {cell: "Zen 4, P-256, JSF, case 2", published: 266933.27/237464.2, erratum: 257902.71/237464.2}
          - {cell: "Zen 4, P-256, JSF, case 3", published: 302621.57/271803.79, erratum: 292934.24/271803.79}
      - row: {algorithm: "jsf:affine=true,fused=true", curve: SM2}
        note: "Corrected as in Table 7, from which it is worked."
        cells:
          - {cell: "Comet Lake, SM2, JSF, case 1", published: 297367.5/262633.23, erratum: 286985.44/262633.23}
          - {cell: "Comet Lake, SM2, JSF, case 2", published: 317956.73/282417.92, erratum: 307182.89/282417.92}
          - {cell: "Comet Lake, SM2, JSF, case 3", published: 360534.39/323386.49, erratum: 348977.00/323386.49}
          - {cell: "Coffee Lake, SM2, JSF, case 1", published: 269529.52/237575.33, erratum: 260146.19/237575.33}
          - {cell: "Coffee Lake, SM2, JSF, case 2", published: 288138.11/255456.78, erratum: 278400.69/255456.78}
          - {cell: "Coffee Lake, SM2, JSF, case 3", published: 326619.89/292484.27, erratum: 316174.29/292484.27}
          - {cell: "Raptor Lake, SM2, JSF, case 1", published: 255147.86/227256.82, erratum: 246275.02/227256.82}
          - {cell: "Raptor Lake, SM2, JSF, case 2", published: 272744.05/244165.43, erratum: 263536.39/244165.43}
          - {cell: "Raptor Lake, SM2, JSF, case 3", published: 309132.25/279178.46, erratum: 299254.94/279178.46}
          - {cell: "Zen 4, SM2, JSF, case 1", published: 241825.5/213697.38, erratum: 233411.22/213697.38}
          - {cell: "Zen 4, SM2, JSF, case 2", published: 258512.31/229732.14, erratum: 249780.51/229732.14}
          - {cell: "Zen 4, SM2, JSF, case 3", published: 293019.93/262935.66, erratum: 283653.09/262935.66}
