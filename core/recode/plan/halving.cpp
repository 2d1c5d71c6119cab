#include "core/recode/plan/halving.hpp"

#include <map>
#include <mutex>

namespace ecbench {
namespace {

std::vector<Limb> limbs_of(const Integer& value, std::size_t size) {
  std::vector<Limb> limbs(size);
  to_limbs(limbs, value);
  return limbs;
}

/// Inverts the map s -> s^2 + s by Gaussian elimination. Its image is the elements of trace 0.
class QuadraticSolver {
 public:
  /// c = s^2 + s + rest, where `rest` is 0 or else the one power of z that leads no row.
  struct Solution {
    Integer rest, s;
  };

  explicit QuadraticSolver(const FiniteField& field) : rows_(field.bits) {
    for (int i = 1; i < field.bits; ++i) {
      const Integer power = Integer(1) << i;
      Solution row = solve(field.add(field.mul(power, power), power));
      row.s ^= power;
      rows_[bit_length(row.rest) - 1] = row;
    }
  }

  [[nodiscard]] Solution solve(const Integer& c) const {
    Solution found{c, 0};
    for (int bit = bit_length(c); bit-- > 0;) {
      if (mpz_tstbit(found.rest.get_mpz_t(), bit) == 0) continue;
      found.rest ^= rows_[bit].rest;
      found.s ^= rows_[bit].s;
    }
    return found;
  }

 private:
  std::vector<Solution> rows_;  ///< rest = s^2 + s, by the highest bit of `rest`
};

/// QuadraticTables, on the heap.
struct FieldMaps {
  explicit FieldMaps(const FiniteField& field) {
    const std::size_t stride = QuadraticTables::stride_for(field.bits);
    const QuadraticSolver solver(field);
    std::vector<Integer> of_powers(field.bits + QuadraticTables::row_bits);
    for (int i = 0; i < field.bits; ++i) {
      const auto [rest, s] = solver.solve(Integer(1) << i);
      of_powers[i] = s;
      if (rest != 0) mpz_setbit(traces.get_mpz_t(), i);
    }
    const auto append = [&](const Integer& s) {
      std::ranges::copy(limbs_of(s, stride), std::back_inserter(solutions));
    };
    for (std::size_t row = 0; row < QuadraticTables::rows_for(field.bits); ++row) {
      std::vector<Integer> sums{0};
      for (int bit = 0; bit < QuadraticTables::row_bits; ++bit) {
        const Integer& added = of_powers[row * QuadraticTables::row_bits + bit];
        for (int i = 0; i < 1 << bit; ++i) sums.push_back(sums[i] ^ added);
      }
      std::ranges::for_each(sums, append);
    }
    root_of_z = field.square_roots(2)[0];
  }

  std::vector<Limb> solutions;
  Integer traces;
  Integer root_of_z;
};

/// Worked out once for each field.
const FieldMaps& maps_of(const Curve& curve) {
  static std::mutex lock;
  static std::map<Integer, FieldMaps> known;
  const std::scoped_lock guard(lock);
  return known.try_emplace(curve.field->modulus, *curve.field).first->second;
}

}  // namespace

bool can_halve(const Curve& curve) {
  if (curve.field->kind != "binary" || curve.n % 2 == 0) return false;
  const Integer terms = maps_of(curve).traces & curve.coefficients[0];
  return mpz_popcount(terms.get_mpz_t()) % 2 == 1;  // the trace of a
}

HalvingRecoder plan_halving(Arena& arena, const Curve& curve, int w) {
  const int bits = HalvingRecoder::padded(curve.order_bits);
  const Integer factor = (Integer(1) << (curve.order_bits + bits)) % curve.n;
  // Each step of Newton's iteration doubles the three bits that n has of its own inverse.
  const ScalarIn n = curve.order;
  const std::uint64_t low = n.limb(0) | std::uint64_t{n.limb_at(32)} << 32;
  std::uint64_t inverse = low;
  for (int known = 3; known < 64; known *= 2) inverse *= 2 - low * inverse;
  return {arena.copy(limbs_of(curve.n, limbs_for(bits))).data(),
          arena.copy(limbs_of(factor, limbs_for(bits))).data(), 0 - inverse, curve.order_bits, w};
}

QuadraticTables plan_quadratic(Arena& arena, const Curve& curve) {
  const FieldMaps& maps = maps_of(curve);
  const std::size_t stride = QuadraticTables::stride_for(curve.field_bits);
  return {curve.field_bits, arena.copy(maps.solutions).data(),
          arena.copy(limbs_of(maps.traces, stride)).data(),
          arena.copy(limbs_of(maps.root_of_z, stride)).data()};
}

}  // namespace ecbench
