#include <set>

#include "core/base/errors.hpp"
#include "core/base/integer.hpp"
#include "core/kernel/base/random.hpp"
#include "core/kernel/recode/double_base.hpp"
#include "core/recode/views/mixed_radix.hpp"
#include "tests/support/catch.hpp"

using namespace ecbench;

namespace {

/// Small ones, random ones, and those around the powers that overflow a limb or a step.
std::vector<Integer> awkward_scalars() {
  std::vector<Integer> all;
  Random random(1);
  for (int k = 0; k < 300; ++k) all.emplace_back(k);
  for (int bits = 9; bits < max_recoded_bits; bits += 1 + bits / 8) {
    all.push_back(to_integer(random.bits(bits)));
  }
  for (const int twos : {0, 30, 32, 62, 64, 128, 255, 256, 600}) {
    for (const int threes : {0, 1, 40, 255, 256}) {
      Integer power;
      mpz_ui_pow_ui(power.get_mpz_t(), 3, threes);
      for (const int change : {-1, 0, 1}) all.emplace_back((power << twos) + change);
    }
  }
  return all;
}

/// The digits other than 0, lowest first, after a check that all of them rebuild k.
std::vector<int> checked_digits(const Recoding& recoding, const Integer& k) {
  const Scalar scalar = to_scalar(k);
  DigitRows rows;
  recoding.digits(ScalarIn(scalar), rows);
  const std::vector<int> radices = recoding.radices(scalar);
  Integer sum, worth = 1;
  for (std::size_t i = 0; i < rows[0].size(); ++i) {
    if (i > 0) worth *= radices.at(i - 1);
    sum += rows[0][i] * worth;
  }
  REQUIRE(sum == k);
  std::erase(rows[0], 0);
  return rows[0];
}

std::size_t terms_by_tree_search(const Integer& k, std::size_t bound) {
  const auto reduced = [](Integer n) {
    for (const int prime : {2, 3}) {
      while (n % prime == 0) n /= prime;
    }
    return n;
  };
  if (k == 0) return 0;
  std::size_t terms = 1;
  for (std::set<Integer> level{reduced(k)}; *level.begin() != 1; ++terms) {
    std::set<Integer> next;
    for (const Integer& n : level) next.insert({reduced(n - 1), reduced(n + 1)});
    while (next.size() > bound) next.erase(std::prev(next.end()));
    level = next;
  }
  return terms;
}

}  // namespace

TEST_CASE("a double-base chain is as short as a plain tree search finds") {
  for (const int bound : {1, 4, DoubleBaseRecoder::max_bound}) {
    const auto recoding = mixed_radix_recoding(
        [&](Arena& arena) { return MixedPlan{arena.make<DoubleBaseRecoder>(bound), {{1, 0}}}; });
    for (const Integer& k : awkward_scalars()) {
      REQUIRE(checked_digits(*recoding, k).size() == terms_by_tree_search(k, bound));
    }
  }
}

TEST_CASE("a mixed rule writes the digits of its table, one position at a time") {
  Random random(2);
  int accepted = 0;
  for (const int modulus : {3, 6, 9, 12, 36, 2187, 3072, 3888}) {
    for (int attempt = 0; attempt < 4; ++attempt) {
      // Digits up to 127, where the residue is no smaller; in the last attempt, anywhere.
      std::vector<MixedRule::Choice> choices{{0, 3}};
      for (int residue = 1; residue < modulus; ++residue) {
        const int divisor = modulus % 2 == 0 ? 2 + static_cast<int>(random.below(2)) : 3;
        const int most = attempt < 3 ? std::min(residue, 127) / divisor : 3;
        const int spread = static_cast<int>(random.below(2 * most + 1)) - most;
        const int digit =
            std::abs(residue % divisor + divisor * spread) > 127 ? 0 : divisor * spread;
        choices.push_back({residue % divisor + digit, divisor});
      }
      std::optional<MixedRule> rule;
      if (!test::message_of<InputError>([&] { rule.emplace(choices); }).empty()) continue;
      ++accepted;
      const auto recoding = mixed_radix_recoding([&](Arena& arena) { return rule->plan(arena); });
      for (const Integer& k : awkward_scalars()) {
        std::vector<int> expected;
        for (Integer rest = k; rest != 0;) {
          const auto [digit, divisor] = choices[mpz_fdiv_ui(rest.get_mpz_t(), modulus)];
          if (digit != 0) expected.push_back(digit);
          rest = (rest - digit) / divisor;
        }
        REQUIRE(checked_digits(*recoding, k) == expected);
      }
    }
  }
  CHECK(accepted >= 8);
}
