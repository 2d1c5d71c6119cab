#include "core/curve/split_basis.hpp"

#include <map>
#include <mutex>
#include <numeric>

namespace ecbench {
namespace {

using Vector = SplitBasis::Vector;
using Matrix = std::vector<Vector>;

/// Whether there is one map, which generates a ring of complex integers with unique factors.
bool has_norm(std::span<const Endomorphism> maps) {
  return maps.size() == 1 && (maps[0].norm == 1 || maps[0].norm == 2);
}

/// There, twice the inner product whose square is the norm of u0 + u1 * map. Otherwise the plain
/// one.
Integer inner(const Vector& u, const Vector& v, std::span<const Endomorphism> maps) {
  if (!has_norm(maps)) return std::inner_product(u.begin(), u.end(), v.begin(), Integer(0));
  return 2 * u[0] * v[0] + maps[0].trace * (u[0] * v[1] + u[1] * v[0]) +
         2 * maps[0].norm * u[1] * v[1];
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

/// u, as a sum of products of the maps, times one of them.
Vector times_map(const Vector& u, std::span<const Endomorphism> maps, std::size_t map) {
  const std::size_t bit = std::size_t{1} << map;
  Vector product(u.size());
  for (std::size_t i = 0; i < u.size(); ++i) {
    product[i] = (i & bit) == 0 ? Integer(-maps[map].norm * u[i + bit])
                                : Integer(u[i - bit] + maps[map].trace * u[i]);
  }
  return product;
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
    b[part - 1][0] = -(eigenvalue_of_part(maps, part) % n);
    b[part - 1][part] = 1;
  }
  b.back()[0] = n;
  reduce_basis(b, maps);

  SplitBasis found{.vectors = b};
  Integer determinant, reach, widest_minors;
  for (std::size_t i = 0; i < parts; ++i) {
    found.shares.push_back(cofactor(b, i, 0));
    determinant += b[i][0] * found.shares[i];
    Integer sum, minors;
    for (std::size_t j = 0; j < parts; ++j) {
      sum += abs(b[j][i]);
      minors += abs(cofactor(b, i, j));
    }
    widest_minors = std::max(widest_minors, minors);
    reach = std::max<Integer>(reach, sum / 2 + (sum >> 63) + 1);  // a share is right to 2^-64
  }
  for (Integer& share : found.shares) share *= sgn(determinant);
  if (has_norm(maps)) {
    // Rounding leaves a norm under 1.5 n, and a vector of the lattice has one of at least n.
    found.part_bits = bit_length(n) / 2 + 1;
    found.near_bits = 1;
  } else {
    // By Cramer's rule, a vector of the lattice has a coordinate of at least n over those minors.
    found.part_bits = bit_length(reach);
    found.near_bits = found.part_bits - bit_length(n / widest_minors) + 2;
  }
  return found;
}

}  // namespace

Integer eigenvalue_of_part(std::span<const Endomorphism> maps, std::size_t part) {
  Integer product = 1;
  for (std::size_t i = 0; i < maps.size(); ++i) {
    if ((part >> i & 1) != 0) product *= maps[i].eigenvalue;
  }
  return product;
}

// The determinant of multiplying by an endomorphism is a multiple of it in their ring. Where that
// is n, every point that the endomorphism annihilates has the order n.
std::vector<Vector> subgroup_criteria(const Curve& curve) {
  const std::span maps(curve.endomorphisms);
  if (!curve.has_glv() || maps[0].kind == Endomorphism::Kind::isogeny) return {};
  std::vector<Vector> found;
  for (const Vector& vector : split_basis(curve.n, maps).vectors) {
    Matrix products{vector};
    for (std::size_t part = 1; part < vector.size(); ++part) {
      products.push_back(times_map(products[part & (part - 1)], maps, std::countr_zero(part)));
    }
    Integer determinant;
    for (std::size_t i = 0; i < vector.size(); ++i)
      determinant += products[i][0] * cofactor(products, i, 0);
    if (abs(determinant) == curve.n) found.push_back(vector);
  }
  return found;
}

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
