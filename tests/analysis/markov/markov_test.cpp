#include <cmath>

#include "analysis/markov/digits.hpp"
#include "analysis/markov/exact.hpp"
#include "analysis/markov/sampling.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/parse/table_text.hpp"
#include "core/recode/views/binary.hpp"
#include "core/recode/views/columns.hpp"
#include "tests/support/catch.hpp"

using namespace ecbench;
using namespace ecbench::markov;

namespace {

#ifdef ECBENCH_SANITIZE
constexpr int most_pair_bits = 5;
#else
constexpr int most_pair_bits = 8;
#endif

using Recodings = std::vector<std::shared_ptr<Recoding>>;

Recodings with_digits() {
  Recodings all{binary_recoding(), mof_recoding(), complementary_recoding()};
  for (const int w : {2, 3, 5}) {
    all.insert(all.end(), {window_recoding(w), odd_window_recoding(w), sliding_window_recoding(w),
                           booth_recoding(w), wnaf_recoding(w, false), wmof_recoding(w),
                           fractional_recoding(w)});
  }
  all.insert(all.end(), {stacked(wnaf_recoding(4, false), wnaf_recoding(2, false)),
                         stacked(wnaf_recoding(1, true), wnaf_recoding(3, true)),
                         stacked(booth_recoding(4), wnaf_recoding(3, false)),
                         jsf5_recoding(Jsf5Variant::segmented)});
  for (const auto rule : {joint_binary_rule, joint_naf_rule, jsf_rule}) {
    all.push_back(rule_recoding(rule()));
  }
  for (const auto form : {AdaptiveForm::naf, AdaptiveForm::improved_naf, AdaptiveForm::jsf}) {
    for (const int points_held : {5, 12}) all.push_back(adaptive_recoding(form, points_held));
  }
  // The endings of the second have several entries in a column.
  all.push_back(lookahead_recoding(adaptive_points(5), 4));
  all.push_back(lookahead_recoding(parse_optimal_table("P+Q/2P+Q/P+2Q/3P-Q"), 3));
  return all;
}

void write_digits(const Recoding& recoding, const Scalar& k, const Scalar& l, DigitRows& rows) {
  const std::array both{k, l};
  recoding.digits(ScalarsIn(both).slice(0, recoding.scalars()), rows);
}

void check_against_all_scalars(const Recoding& recoding, int bits, bool joint, bool exact_length) {
  const Limb first = exact_length ? Limb{1} << (bits - 1) : 0;
  const Limb end = Limb{1} << bits;
  Histogram seen;
  DigitRows rows;
  for (Limb k = first; k < end; ++k) {
    for (Limb l = recoding.scalars() == 2 ? first : end - 1; l < end; ++l) {
      write_digits(recoding, {{k}}, {{l}}, rows);
      const Weight weight = recoding.weight(rows);
      seen.add(joint ? weight.columns : weight.additions);
    }
  }
  const Automaton automaton = weight_automaton(recoding, joint, exact_length);
  const std::vector<mpz_class> expected(seen.counts.begin(), seen.counts.end());
  REQUIRE((count_paths(automaton, recoding.scalars(), bits).counts == expected));
}

}  // namespace

TEST_CASE("each model writes the digits of its recoder") {
  Random random(1);
  DigitRows rows;
  for (const auto& recoding : with_digits()) {
    for (int bits = 0; bits < 200; bits += 1 + bits / 10) {
      const Scalar k = random.bits(bits);
      const Scalar l = recoding->scalars() == 2 ? random.bits(bits) : Scalar{};
      write_digits(*recoding, k, l, rows);
      REQUIRE(digits_by_model(*recoding, to_integer(k), to_integer(l)) == rows);
    }
  }
}

TEST_CASE("exact distributions equal those over all scalars") {
  Recodings all = with_digits();
  for (const char* table : {"P/Q/P+Q", "P/Q/P+Q/P-Q/2P+Q", "P/Q/P+Q/3P-Q", "P+Q/2P+Q/P+2Q/P-Q"}) {
    all.push_back(optimal_recoding(parse_optimal_table(table)));
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Recoding& recoding = *all[i];
    const int most = recoding.scalars() == 1 ? 12 : most_pair_bits;
    for (const int bits : {1, 2, 3, most - 3, most}) {
      CAPTURE(i, bits);
      check_against_all_scalars(recoding, bits, false, false);
      if (bits == most) continue;
      check_against_all_scalars(recoding, bits, false, true);
      if (!recoding.adds_columns()) check_against_all_scalars(recoding, bits, true, false);
    }
  }
}

TEST_CASE("the limits are the growth of the exact mean and variance") {
  for (const auto& recoding : with_digits()) {
    const Automaton automaton = weight_automaton(*recoding);
    const Distribution shorter = count_paths(automaton, recoding->scalars(), 120);
    const Distribution longer = count_paths(automaton, recoding->scalars(), 180);
    const Chain chain = weight_chain(*recoding);
    CHECK(nearest_double((longer.mean() - shorter.mean()) / 60) ==
          Approx(nearest_double(chain.mean_rate())));
    CHECK(nearest_double((longer.variance() - shorter.variance()) / 60) ==
          Approx(nearest_double(chain.variance_rate())).epsilon(1e-3));
  }
}

TEST_CASE("patterns are as common in the recoders' digits as their chains say") {
  // Neither pattern reads the same from both ends, or with its signs changed.
  constexpr int first = 60;
  constexpr int positions = 900;
  constexpr int samples = 100;
  for (const auto& recoding : with_digits()) {
    const bool two = recoding->scalars() == 2;
    Random random(1);
    DigitRows rows;
    double found = 0;
    for (int sample = 0; sample < samples; ++sample) {
      write_digits(*recoding, random.bits(1024), random.bits(1024), rows);
      const auto& x = rows[0];
      for (int i = first; i < first + positions; ++i) {
        found += x[i + 1] == 1 && x[i] == 0 && (two ? rows[1][i] != 0 : x[i - 1] == 0);
      }
    }
    const Pattern pattern(two ? "10/?*" : "100", recoding->scalars());
    const double exact = nearest_double(pattern.probabilities(recoding->model()).at_a_position);
    CHECK(found / (samples * positions) == Approx(exact).margin(0.02 * std::sqrt(exact)));
  }
}

TEST_CASE("the fit accepts the right recoder, and rejects one that is nearly right") {
  const auto improved = adaptive_recoding(AdaptiveForm::improved_naf, 5);
  const Histogram sampled = *sample_weights(*improved, {.bits = 160, .samples = 3000, .seed = 1});
  const auto fit_to = [&](const Recoding& recoding) {
    return *fit_p_value(sampled, count_paths(weight_automaton(recoding), 2, 160));
  };
  CHECK(fit_to(*improved) > 0.01);
  CHECK(fit_to(*adaptive_recoding(AdaptiveForm::jsf, 5)) < 1e-6);
}
