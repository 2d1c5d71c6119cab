# The ternary/binary method of Ciet, Joye, Lauter and Montgomery (2006): divide by 3 or by 2 where
# that is possible, and otherwise step to the nearer multiple of 6.
name: ternary-binary
modulus: 6
digits: {1: 1, 5: -1}
divisors: {0: 3, 1: 3, 2: 2, 3: 3, 4: 2, 5: 3}
