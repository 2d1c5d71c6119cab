# Bernstein and Lange, "Analysis and optimization of elliptic-curve single-scalar multiplication",
# count 1,573.8 M for a 160-bit scalar in Jacobian coordinates, with S = 0.8 and nothing else charged.
# These are their formulas for any a. A product by this curve's a is a few additions, and so is free.
curves: secp160r1
scalars: {bits: 160}
algorithms: {name: fractional-window, points: [6, 7, 8]}
coordinates: jacobian:double=dbl-2007-bl,add=add-2007-bl,mixed-add=madd-2007-bl,readd=true
measure: counts
count_samples: 1000
cost: "S=0.8,A=0,I=0"
