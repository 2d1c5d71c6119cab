#pragma once

#include <gmpxx.h>

#include <map>
#include <vector>

namespace ecbench::markov {

using Fraction = mpq_class;
using SparseMatrix = std::vector<std::map<int, Fraction>>;

/// The x with x[0] = `first` and x[i] = constants[i] + sum of matrix[i][j] x[j] for every other i.
/// The matrix must be non-negative and irreducible, with a spectral radius of at most 1.
/// Throws ChainTooLarge when elimination takes too long.
std::vector<Fraction> solve_pinned(SparseMatrix matrix, std::vector<Fraction> constants,
                                   const Fraction& first);

}  // namespace ecbench::markov
