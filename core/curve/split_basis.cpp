#include "core/curve/split_basis.hpp"

#include <map>
#include <mutex>

namespace ecbench {
namespace {

using Vector = SplitBasis::Vector;
using Matrix = std::vector<Vector>;

/// For one map, twice the inner product whose square is the norm of u0 + u1 * map. For two, the
/// tensor product of theirs.
Integer inner(const Vector& u, const Vector& v, std::span<const Endomorphism> maps) {
  Integer sum;
  for (std::size_t i = 0; i < u.size(); ++i) {
    for (std::size_t j = 0; j < v.size(); ++j) {
      int weight = 1;
      for (std::size_t m = 0; m < maps.size(); ++m) {
        weight *= std::array{2, maps[m].trace, 2 * maps[m].norm}[(i >> m & 1) + (j >> m & 1)];
      }
      sum += weight * u[i] * v[j];
    }
  }
  return sum;
}

/// Lenstra, Lenstra and Lovász's reduction in integers (Cohen, "A course in computational algebraic
/// number theory", 2.6.7), with the factor 1. Of two vectors, that is Lagrange's.
void reduce_basis(Matrix& b, std::span<const Endomorphism> maps) {
  Vector volume(b.size() + 1, 1);            // squared, of the first so many vectors
  Matrix along(b.size(), Vector(b.size()));  // Gram and Schmidt's mu[k][j], times volume[j + 1]
  const auto orthogonalize = [&](std::size_t k) {
    for (std::size_t j = 0; j <= k; ++j) {
      along[k][j] = inner(b[k], b[j], maps);
      for (std::size_t i = 0; i < j; ++i) {
        along[k][j] = (volume[i + 1] * along[k][j] - along[k][i] * along[j][i]) / volume[i];
      }
    }
    volume[k + 1] = along[k][k];
  };
  for (std::size_t k = 0; k < b.size();) {
    orthogonalize(k);
    for (std::size_t j = k; j-- > 0;) {
      const Integer scaled = 2 * along[k][j] + volume[j + 1];
      const Integer nearest = (scaled - modulo(scaled, 2 * volume[j + 1])) / (2 * volume[j + 1]);
      for (std::size_t i = 0; i < b.size(); ++i) b[k][i] -= nearest * b[j][i];
      for (std::size_t i = 0; i <= j; ++i) along[k][i] -= nearest * along[j][i];
    }
    if (k > 0 &&
        volume[k + 1] * volume[k - 1] + along[k][k - 1] * along[k][k - 1] < volume[k] * volume[k]) {
      b[k].swap(b[k - 1]);
      --k;
    } else {
      ++k;
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): there are at most four rows
Integer cofactor(Matrix rest, std::size_t row, std::size_t column) {
  rest.erase(rest.begin() + static_cast<int>(row));
  for (Vector& vector : rest) vector.erase(vector.begin() + static_cast<int>(column));
  Integer minor = rest.empty() ? 1 : 0;
  for (std::size_t i = 0; i < rest.size(); ++i) minor += rest[i][0] * cofactor(rest, i, 0);
  return (row + column) % 2 == 0 ? minor : Integer(-minor);
}

SplitBasis find_basis(const Integer& n, std::span<const Endomorphism> maps) {
  const std::size_t parts = std::size_t{1} << maps.size();
  Matrix b(parts, Vector(parts));
  for (std::size_t part = 1; part < parts; ++part) {
    Integer eigenvalue = 1;
    for (std::size_t m = 0; m < maps.size(); ++m) {
      if ((part >> m & 1) != 0) eigenvalue = eigenvalue * maps[m].eigenvalue % n;
    }
    b[part - 1][0] = -eigenvalue;
    b[part - 1][part] = 1;
  }
  b.back()[0] = n;
  reduce_basis(b, maps);

  SplitBasis found{.vectors = b};
  Integer determinant, reach;
  for (std::size_t i = 0; i < parts; ++i) {
    found.shares.push_back(cofactor(b, i, 0));
    determinant += b[i][0] * found.shares[i];
    Integer sum;
    for (const Vector& vector : b) sum += abs(vector[i]);
    reach = std::max<Integer>(reach, sum / 2 + (sum >> 63) + 1);  // a share is right to 2^-64
  }
  for (Integer& share : found.shares) share *= sgn(determinant);
  // Halves have a norm under 1.5 n, and so one bound serves every order of a length.
  found.part_bits = parts == 2 ? bit_length(n) / 2 + 1 : bit_length(reach);
  return found;
}

}  // namespace

const SplitBasis& split_basis(const Integer& n, std::span<const Endomorphism> maps) {
  static std::mutex mutex;
  static std::map<Vector, SplitBasis> known;
  Vector key{n};
  for (const Endomorphism& map : maps) key.insert(key.end(), {map.eigenvalue, map.trace, map.norm});
  const std::lock_guard lock(mutex);
  const auto found = known.find(key);
  return found != known.end() ? found->second : known[key] = find_basis(n, maps);
}

}  // namespace ecbench
