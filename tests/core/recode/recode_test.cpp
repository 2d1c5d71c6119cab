#include <map>
#include <set>

#include "core/base/errors.hpp"
#include "core/base/integer.hpp"
#include "core/kernel/base/random.hpp"
#include "core/kernel/recode/binary.hpp"
#include "core/recode/parse/table_text.hpp"
#include "core/recode/plan/point_box.hpp"
#include "core/recode/plan/table_plan.hpp"
#include "core/recode/views/binary.hpp"
#include "core/recode/views/columns.hpp"
#include "tests/support/catch.hpp"

using namespace ecbench;

namespace {

/// Of any length up to `bits`; every other one has limbs of all ones or all zeros.
Scalar awkward_scalar(Random& random, int bits = max_recoded_bits) {
  Scalar k = random.bits(static_cast<int>(random.below(bits + 1)));
  if (random.below(2) == 0) return k;
  for (Limb& limb : k.limbs) {
    if (limb != 0 && random.below(3) != 0)
      limb = random.below(3) == 0 ? 0 : ~static_cast<Limb>(random.below(4));
  }
  return k;
}

Integer rebuilt(const std::vector<std::int32_t>& row) {
  Integer sum;
  for (std::size_t i = row.size(); i-- > 0;) sum = 2 * sum + row[i];
  return sum;
}

DigitRows digits_of(const Recoding& recoding, const Scalar& k, const Scalar& l = {}) {
  DigitRows rows;
  recoding.digits(std::span<const Scalar>(std::array{k, l}).first(recoding.scalars()), rows);
  return rows;
}

void check_rebuilds(const Recoding& recoding) {
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    const Scalar k = awkward_scalar(random, i < 20 ? i : max_recoded_bits);
    const Scalar l = awkward_scalar(random, i < 20 ? i : max_recoded_bits);
    const DigitRows rows = digits_of(recoding, k, l);
    REQUIRE(rebuilt(rows[0]) == to_integer(k));
    if (recoding.scalars() == 2) REQUIRE(rebuilt(rows[1]) == to_integer(l));
    DigitRows scratch;
    REQUIRE(recoding.additions(std::span<const Scalar>(std::array{k, l}).first(recoding.scalars()),
                               scratch) == recoding.weight(rows).additions);
  }
}

std::vector<Jsf5Variant> jsf5_variants() {
  std::vector variants{Jsf5Variant::single_array, Jsf5Variant::table, Jsf5Variant::segmented};
  if (has_jsf5_assembly()) variants.push_back(Jsf5Variant::assembly);
  return variants;
}

/// The fewest additions by trying every entry in every column, and sharing no code with the grid.
class BruteForce {
 public:
  explicit BruteForce(const std::vector<Column>& points) {
    for (const Column point : points) entries_.insert(entries_.end(), {point, -point});
    // Above the top bit: the sums of n shifted entries, for growing n.
    std::vector<Column> level{{}};
    above_[{}] = 0;
    for (int n = 1; n <= 6; ++n) {
      std::vector<Column> next;
      for (const Column sum : level) {
        for (const Column entry : entries_) {
          for (const int shift : {1, 2, 4, 8}) {
            const Column reached = sum + Column{entry.x * shift, entry.y * shift};
            if (std::max(std::abs(reached.x), std::abs(reached.y)) > 24) continue;
            if (above_.emplace(reached, n).second) next.push_back(reached);
          }
        }
      }
      level = next;
    }
  }

  int additions(Column pair, int columns) const {
    if (columns == 0) return above_.at(pair);
    const auto after = [&](Column entry) {
      const Column rest = pair - entry;
      if (rest.x % 2 != 0 || rest.y % 2 != 0) return 1000;
      return additions({rest.x / 2, rest.y / 2}, columns - 1);
    };
    int best = after({});
    for (const Column entry : entries_) best = std::min(best, 1 + after(entry));
    return best;
  }

 private:
  std::vector<Column> entries_;
  std::map<Column, int> above_;
};

}  // namespace

TEST_CASE("every recoding rebuilds scalars of any length") {
  for (const auto make : {binary_recoding, mof_recoding, complementary_recoding}) {
    check_rebuilds(*make());
  }
  for (const int w : {1, 2, 5, 16}) {
    for (const auto make :
         {window_recoding, odd_window_recoding, sliding_window_recoding, booth_recoding}) {
      check_rebuilds(*make(w));
    }
    check_rebuilds(*stacked(wnaf_recoding(w, false), wnaf_recoding(3, false)));
  }
  for (const auto rule : {joint_binary_rule, joint_naf_rule, jsf_rule})
    check_rebuilds(*rule_recoding(rule()));
  for (const int points_held : {5, 8, 12}) {
    for (const auto form : {AdaptiveForm::naf, AdaptiveForm::improved_naf, AdaptiveForm::jsf}) {
      check_rebuilds(*adaptive_recoding(form, points_held));
    }
    check_rebuilds(*online_recoding(points_held));
  }
  check_rebuilds(*jsf5_recoding(Jsf5Variant::plain));
  for (const char* table : {"P/Q/P+Q", "5P-4Q/5P+Q/4P+3Q/P-5Q/2P+5Q", "P/Q/9P+Q/17P-2Q/2P+2Q"}) {
    check_rebuilds(*optimal_recoding(parse_optimal_table(table)));
    for (const int bits : {2, 6}) {
      check_rebuilds(*lookahead_recoding(parse_optimal_table(table), bits));
    }
  }
}

TEST_CASE("the fast wNAF has the digits of the plain one") {
  Random random(2);
  std::vector<PlacedDigit> plain(max_wnaf_digits(Scalar::max_limbs * limb_bits, 1));
  std::vector<PlacedDigit> fast = plain;
  const auto same = [](PlacedDigit a, PlacedDigit b) {
    return a.position == b.position && a.digit == b.digit;
  };
  for (int i = 0; i < 800; ++i) {
    const Scalar k = awkward_scalar(random, Scalar::max_limbs * limb_bits);
    const int w = 1 + i % 16;
    const std::size_t count = wnaf_plain(k, w, plain.data());
    REQUIRE(count <= max_wnaf_digits(k.bit_length(), w));
    REQUIRE(wnaf_fast(k, w, fast.data()) == count);
    REQUIRE(std::equal(plain.data(), plain.data() + count, fast.data(), same));
  }
}

TEST_CASE("the JSF-5 recoders agree, also where a digit carries out of the top limb") {
  const auto power = [](int exponent) -> Integer { return Integer(1) << exponent; };
  std::vector<std::pair<Integer, Integer>> pairs{{power(255) - power(63), 0},
                                                 {power(193) - 2, 0},
                                                 {power(255) - power(127), power(200)},
                                                 {power(255) - power(191), power(200)},
                                                 {0, 0}};
  for (int bits = limb_bits; bits <= limb_bits * static_cast<int>(Scalar::max_limbs);
       bits += limb_bits) {
    pairs.insert(pairs.end(), {{power(bits) - 1, 0}, {power(bits) - 1, 1}, {power(bits) - 3, 1}});
  }
  Random random(3);
  for (int i = 0; i < 150; ++i) {
    const int bits = i % 2 == 0 ? 256 : max_recoded_bits;
    pairs.emplace_back(to_integer(awkward_scalar(random, bits)),
                       to_integer(awkward_scalar(random, bits)));
  }
  for (auto [k, l] : pairs) {
    for (int side = 0; side < 2; ++side, std::swap(k, l)) {
      const DigitRows rows =
          digits_of(*jsf5_recoding(Jsf5Variant::plain), to_scalar(k), to_scalar(l));
      REQUIRE((rebuilt(rows[0]) == k && rebuilt(rows[1]) == l));
      for (const Jsf5Variant variant : jsf5_variants()) {
        REQUIRE(digits_of(*jsf5_recoding(variant), to_scalar(k), to_scalar(l)) == rows);
      }
    }
  }
}

TEST_CASE("the JSF-5 points have the codes of chen2023 Tables 8 and 9") {
  const std::vector<Column> printed{{1, 0}, {0, 1},  {-1, 1}, {1, 1},  {3, 0},  {0, 3},
                                    {1, 3}, {-1, 3}, {3, 1},  {-3, 1}, {-3, 3}, {3, 3}};
  const std::vector table8{1, 5, 4, 6, 3, 15, 16, 14, 8, 2, 12, 18};
  const std::vector table9{1, 5, 4, 6, 2, 10, 11, 9, 7, 3, 8, 12};
  const auto recoder = jsf5_recoding(Jsf5Variant::table);
  for (std::size_t i = 0; i < printed.size(); ++i) {
    const Column held = recoder->points()[table9[i] - 1];
    CHECK(held.x + 5 * held.y == table8[i]);
    CHECK(jsf5_code(printed[i]) == table9[i]);
    CHECK(jsf5_code(-printed[i]) == -table9[i]);
  }
}

TEST_CASE("the JSF-5 rule generates chen2023 Tables 10 to 13") {
  // By x and y modulo 8. Table 11 prints -9 at (5, 1) and -11 at (5, 7); Table 13 has these.
  constexpr int codes[8][8] = {{0, 5, 0, -5, 0, 5, 0, -5}, {1, 6, -1, 11, 1, -9, -1, -4},
                               {0, -5, 0, 5, 0, -5, 0, 5}, {-1, 7, 1, 12, -1, -8, 1, -3},
                               {0, 5, 0, -5, 0, 5, 0, -5}, {1, 3, -1, 8, 1, -12, -1, -7},
                               {0, -5, 0, 5, 0, -5, 0, 5}, {-1, 4, 1, 9, -1, -11, 1, -6}};
  const auto recoder = jsf5_recoding(Jsf5Variant::table);
  constexpr auto table = jsf5_table();
  STATIC_REQUIRE(sizeof table == 256);
  for (int i = 0; i < 64; ++i) {
    CHECK(table[i].code == codes[i / 8][i % 8]);
    CHECK((Column{table[i].x, table[i].y} == column_of(table[i].code, recoder->points())));
  }
}

TEST_CASE("the optimal recoding is as short as brute force finds, and keeps to its table") {
  for (const char* table : {"P/Q/P+Q", "P/Q/P+Q/P-Q/2P+Q", "P/Q/5P+5Q/5P-4Q/2P-5Q",
                            "5P-4Q/5P+Q/4P+3Q/P-5Q/2P+5Q", "P/3Q/P+Q/2P+2Q"}) {
    const auto recoder = optimal_recoding(parse_optimal_table(table));
    const BruteForce brute_force(recoder->points());
    for (int pair = 0; pair < 32 * 32; ++pair) {
      const Scalar k = to_scalar(pair % 32);
      const Scalar l = to_scalar(pair / 32);
      const int length = joint_length(k, l);
      const DigitRows rows = digits_of(*recoder, k, l);
      REQUIRE(recoder->weight(rows).additions ==
              brute_force.additions({pair % 32, pair / 32}, length));
      for (int i = 0; i < std::min<int>(length, rows[0].size()); ++i) {
        const Column column{rows[0][i], rows[1][i]};
        REQUIRE((column.is_zero() || code_of(column, recoder->points()) != 0));
      }
    }
  }
}

TEST_CASE(
    "the online window holds no more points than it may, and never loses to the fixed table") {
  Random random(4);
  for (int points_held = 5; points_held <= 12; ++points_held) {
    const auto online = online_recoding(points_held);
    const auto fixed = adaptive_recoding(AdaptiveForm::jsf, points_held);
    for (int i = 0; i < 20; ++i) {
      const Scalar k = random.bits(256);
      const Scalar l = random.bits(256);
      DigitRows rows = digits_of(*online, k, l);
      std::set<Column> used{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {1, -1}};
      for (std::size_t j = 0; j < rows[0].size(); ++j)
        used.insert(positive({rows[0][j], rows[1][j]}));
      REQUIRE(std::ssize(used) - 1 <= points_held);
      const int weight = online->weight(rows).additions;
      REQUIRE(weight <= fixed->additions(std::array{k, l}, rows));
    }
  }
}

TEST_CASE("a plan builds each window in one operation, and odd multiples from 2P") {
  for (int points_held = 4; points_held <= 12; ++points_held) {
    CHECK(plan_table(adaptive_points(points_held), 2).operations() == points_held - 2);
  }
  CHECK(plan_table({{1, 0}, {3, 0}, {5, 0}, {7, 0}}, 1).operations() == 4);
}

TEST_CASE("tables are read in any spelling, and refused with the cause") {
  CHECK(table_text(parse_optimal_table("q/-P/Q-p/2*p+1q")) == "Q/P/P-Q/2P+Q");
  for (const auto& [table, cause] :
       std::map<std::string, std::string>{{"P/Q", "odd k and an odd l"},
                                          {"P/3Q/P+3Q", "one pair in 3"},
                                          {"P/Q/P+Q/-Q", "twice"},
                                          {"P/Q/P+Q/", "not a point"},
                                          {"P/Q/PQ", "not a point"},
                                          {"P/Q/P+P", "not a point"},
                                          {"P/Q/0P", "infinity"},
                                          {"P/Q/33P+Q", "limit of 31"}}) {
    const std::string& text = table;
    CHECK(test::contains(test::message_of<InputError>([&] { parse_optimal_table(text); }), cause));
  }
}
