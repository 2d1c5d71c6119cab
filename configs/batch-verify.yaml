# From how many signatures does it pay to verify them as one sum? Compare each size with one:
#   ecbench run configs/batch-verify.yaml -o batch-verify.json
#   ecbench report batch-verify.json --plot terms -o batch-verify.svg
name: batch-verify
curves: secp256k1
workloads: schnorr-verify
measure: [time, memory]
time: 100ms
terms: [1, 2, 4, 8, 16, 32, 64, 256, 1024, 4096]
algorithms: [straus, pippenger, auto]
