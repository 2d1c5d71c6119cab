// The lane routines against GMP, at the ends of the range that they promise.
#include <set>

#include "core/kernel/base/random.hpp"
#include "tests/core/lanes/support.hpp"
#include "tests/support/catch.hpp"

namespace ecbench {
namespace {

Integer power(std::size_t bits) { return Integer(1) << bits; }

/// The named primes; and the two on either side of the largest that each size of routines takes.
std::set<Integer> primes(const VectorUnit& unit) {
  std::set<Integer> all{3, 5, 97};
  // For each digit size, 2^k - c with the longest c that folds, and the next prime, which does not.
  for (const LaneRoutines& routines : std::span(unit.routines, unit.count)) {
    if (!routines.reduction.folds) continue;
    const std::size_t bits = routines.radix_bits, spare = 4, k = routines.digits * bits - spare;
    Integer longest;
    for (int i = 0; i < routines.reduction.minus; ++i)
      longest = (longest << bits) + power(bits - 9) - 1;
    Integer p = power(k) - (longest >> spare), before = p - 1;
    mpz_nextprime(p.get_mpz_t(), p.get_mpz_t());
    while (mpz_probab_prime_p(before.get_mpz_t(), 5) == 0) --before;
    all.insert({p, before});
  }
  for (const std::string& name : curve_names()) {
    if (named_curve(name)->poly.empty()) all.insert(named_curve(name)->p);
  }
  for (const LaneRoutines& routines : std::span(unit.routines, unit.count)) {
    Integer p =
        std::min<Integer>(power(routines.digits * routines.radix_bits) / 9, power(max_lane_bits));
    while (mpz_probab_prime_p(p.get_mpz_t(), 5) == 0) --p;
    all.insert(p);
    mpz_nextprime(p.get_mpz_t(), p.get_mpz_t());
    if (bit_length(p) <= max_lane_bits) all.insert(p);
  }
  return all;
}

class Bench {
 public:
  Bench(const Integer& prime, const LaneBackend& backend) : p(prime) {
    Curve curve;
    curve.p = p;
    curve.field = prime_field(p);
    curve.field_bits = bit_length(p);
    curve.limbs = limbs_for(curve.field_bits);
    kit = make_kit(curve, backend.name, nullptr);
    bits_ = kit->routines.radix_bits;
    const Integer low = power(bit_length(p) / 2), ones = power(bit_length(2 * p) - 1) - 1;
    edges_ = {0, 1, 2, p - 1, p, p + 1, 2 * p - 2, 2 * p - 1, ones, 2 * p - ones, low, 2 * p - low};
  }

  /// A value in [0, 2p) for each lane; most are edges.
  std::vector<Integer> draw() {
    std::vector<Integer> values;
    while (values.size() < kit->lanes) {
      values.push_back(random_.below(3) != 0 ? edges_[random_.below(edges_.size())]
                                             : to_integer(random_.below(to_scalar(2 * p))));
    }
    return values;
  }

  [[nodiscard]] LaneModulus::Wide wide(const std::vector<Integer>& values) const {
    LaneModulus::Wide r{};
    for (std::size_t i = 0; i < kit->wide_limbs(); ++i) {
      r.limbs[i] =
          Integer((values[i % kit->lanes] >> i / kit->lanes * bits_) % power(bits_)).get_ui();
    }
    return r;
  }

  /// Whether each digit and each lane is in its range, and times `factor` is what is expected.
  template <class Expected>
  [[nodiscard]] bool holds(const LaneModulus::Wide& r, const Integer& factor,
                           const Expected& expected) const {
    for (std::size_t lane = 0; lane < kit->lanes; ++lane) {
      Integer value;
      for (std::size_t i = kit->routines.digits; i-- > 0;) {
        const Limb digit = r.limbs[i * kit->lanes + lane];
        if (digit >> bits_ != 0) return false;
        value = (value << bits_) + digit;
      }
      if (value >= 2 * p || (value * factor - expected(lane)) % p != 0) return false;
    }
    return true;
  }

  Integer p;
  std::unique_ptr<LaneKit> kit;

 private:
  int bits_;
  std::vector<Integer> edges_;
  Random random_{1};
};

/// The edges make them as large as 4p - 1.
void check_lazy_sums(Bench& bench) {
  const LaneKit& kit = *bench.kit;
  const LaneRoutines& routines = kit.routines;
  const std::vector<Integer> a = bench.draw(), b = bench.draw(), c = bench.draw();
  const LaneModulus::Wide wide_a = bench.wide(a), wide_b = bench.wide(b), wide_c = bench.wide(c);
  const Integer radix = power(kit.radix_bits);
  using Lane = std::size_t;
  LaneModulus::Wide sum, difference, r;
  routines.lazy_add(sum.limbs, wide_a.limbs, wide_b.limbs, kit.modulus);
  routines.lazy_sub(difference.limbs, wide_a.limbs, wide_c.limbs, kit.modulus);
  routines.mul(r.limbs, sum.limbs, difference.limbs, kit.modulus);
  CHECK(bench.holds(r, radix, [&](Lane i) { return Integer((a[i] + b[i]) * (a[i] - c[i])); }));
  routines.sqr(r.limbs, sum.limbs, kit.modulus);
  CHECK(bench.holds(r, radix, [&](Lane i) { return Integer((a[i] + b[i]) * (a[i] + b[i])); }));
  routines.mul_sub(r.limbs, wide_a.limbs, sum.limbs, wide_c.limbs, wide_b.limbs, kit.modulus);
  CHECK(bench.holds(r, radix, [&](Lane i) { return Integer(a[i] * (a[i] + b[i]) - c[i] * b[i]); }));
  if (routines.mul_word == nullptr) return;
  const Limb word = (Limb{1} << routines.radix_bits) - 1;
  routines.mul_word(r.limbs, sum.limbs, word, kit.modulus);
  CHECK(bench.holds(r, 1, [&](Lane i) { return Integer((a[i] + b[i]) * word); }));
}

void check_scans(Bench& bench) {
  const LaneKit& kit = *bench.kit;
  const std::array entries{bench.draw(), bench.draw(), bench.draw()};
  const Limb indices[max_lanes] = {3, 0, 1, 2, 2, 0, 3, 1};
  std::vector<Limb> wide, packed;
  for (const std::vector<Integer>& entry : entries) {
    std::copy_n(bench.wide(entry).limbs, kit.wide_limbs(), std::back_inserter(wide));
    std::copy_n(to_field_integer(entry[0] % bench.p).begin(), kit.modulus.packed_limbs,
                std::back_inserter(packed));
  }
  const auto picked = [&](std::size_t lane, std::size_t from) {
    return indices[lane] == 0 ? Integer(0) : entries[indices[lane] - 1][from];
  };
  LaneModulus::Wide r;
  kit.routines.scan_wide(r.limbs, {wide.data(), kit.wide_limbs(), entries.size(), indices},
                         kit.modulus);
  CHECK(bench.holds(r, 1, [&](std::size_t lane) { return picked(lane, lane); }));
  kit.routines.scan_packed(
      r.limbs, {packed.data(), kit.modulus.packed_limbs, entries.size(), indices}, kit.modulus);
  CHECK(bench.holds(r, 1, [&](std::size_t lane) { return picked(lane, 0); }));
}

void check_round(Bench& bench) {
  const LaneKit& kit = *bench.kit;
  const LaneRoutines& routines = kit.routines;
  const std::vector<Integer> a = bench.draw(), b = bench.draw();
  const LaneModulus::Wide wide_a = bench.wide(a), wide_b = bench.wide(b);
  // Each result takes the place of an operand.
  const auto binary = [&](LaneRoutines::Binary* routine) {
    LaneModulus::Wide r = wide_b;
    routine(r.limbs, wide_a.limbs, r.limbs, kit.modulus);
    return r;
  };
  const auto unary = [&](LaneRoutines::Unary* routine) {
    LaneModulus::Wide r = wide_a;
    routine(r.limbs, r.limbs, kit.modulus);
    return r;
  };
  const Integer radix = power(kit.radix_bits);
  using Lane = std::size_t;
  CHECK(bench.holds(binary(routines.mul), radix, [&](Lane i) { return Integer(a[i] * b[i]); }));
  CHECK(bench.holds(unary(routines.sqr), radix, [&](Lane i) { return Integer(a[i] * a[i]); }));
  CHECK(bench.holds(binary(routines.add), 1, [&](Lane i) { return Integer(a[i] + b[i]); }));
  CHECK(bench.holds(binary(routines.sub), 1, [&](Lane i) { return Integer(a[i] - b[i]); }));
  CHECK(bench.holds(unary(routines.halve), 2, [&](Lane i) { return a[i]; }));

  const std::vector<Integer> c = bench.draw(), d = bench.draw();
  const LaneModulus::Wide wide_c = bench.wide(c), wide_d = bench.wide(d);
  LaneModulus::Wide r = wide_c;
  routines.mul_sub(r.limbs, wide_a.limbs, wide_b.limbs, r.limbs, wide_d.limbs, kit.modulus);
  CHECK(bench.holds(r, radix, [&](Lane i) { return Integer(a[i] * b[i] - c[i] * d[i]); }));
  r = wide_a;
  routines.mul_sub(r.limbs, r.limbs, wide_b.limbs, wide_c.limbs, wide_c.limbs, kit.modulus);
  CHECK(bench.holds(r, radix, [&](Lane i) { return Integer(a[i] * b[i] - c[i] * c[i]); }));

  check_lazy_sums(bench);
  check_scans(bench);
  Limb zeros = 0;
  for (Lane i = 0; i < kit.lanes; ++i) zeros |= Limb{a[i] % bench.p == 0} << i;
  CHECK(routines.zero_mask(wide_a.limbs, kit.modulus) == zeros);

  r = wide_a;
  routines.replace(r.limbs, wide_b.limbs, 0b10010110);
  CHECK(bench.holds(r, 1, [&](Lane i) { return (0b10010110 >> i & 1) != 0 ? b[i] : a[i]; }));

  FieldInteger packed[max_lanes]{};
  Limb* places[max_lanes];
  for (Lane i = 0; i < max_lanes; ++i) places[i] = packed[i].data();
  routines.pack(places, wide_a.limbs, kit.modulus);
  for (Lane i = 0; i < kit.lanes; ++i) CHECK(to_integer(packed[i]) == a[i] % bench.p);
  routines.unpack(r.limbs, places, kit.modulus);
  CHECK(bench.holds(r, 1, [&](Lane i) { return a[i]; }));
}

// The digits of p and of both operands are all ones, which fills the columns most.
TEST_CASE("no column of a product overflows") {
  for (const LaneBackend& backend : test::available_lanes()) {
    for (const LaneRoutines& routines : std::span(backend.unit->routines, backend.unit->count)) {
      Integer p =
          power(std::min<std::size_t>(routines.digits * routines.radix_bits - 4, max_lane_bits)) -
          1;
      while (mpz_probab_prime_p(p.get_mpz_t(), 5) == 0) p -= 2;
      INFO(backend.name << " modulo " << to_hex(p));
      Bench bench(p, backend);
      for (int round = 0; round < 40; ++round) check_round(bench);
    }
  }
}

TEST_CASE("every lane routine is right, and stays below 2p, for operands up to 2p") {
  for (const LaneBackend& backend : test::available_lanes()) {
    std::set<LaneRoutines::Binary*> products;
    for (const Integer& p : primes(*backend.unit)) {
      INFO(backend.name << " modulo " << to_hex(p));
      Bench bench(p, backend);
      products.insert(bench.kit->routines.mul);
      for (int round = 0; round < 40; ++round) check_round(bench);
    }
    CHECK(products.size() == backend.unit->count);
  }
}

}  // namespace
}  // namespace ecbench
