#include "analysis/markov/inference.hpp"

#include "analysis/markov/digits.hpp"
#include "analysis/markov/exact.hpp"
#include "analysis/markov/sampling.hpp"
#include "tests/support/catch.hpp"

using namespace ecbench;
using namespace ecbench::markov;

namespace {

constexpr int most_bits = 1024;

/// A recoding of which only the weight is given.
class Weighed final : public BinaryRecoding {
 public:
  explicit Weighed(int (*weigh)(const std::string& bits)) : weigh_(weigh) {}
  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    rows.assign(1, std::vector<std::int32_t>(weigh_(to_integer(Scalar::of(k[0])).get_str(2)), 1));
  }

 private:
  int (*weigh_)(const std::string&);
};

int ones_in(const std::string& bits) { return static_cast<int>(std::ranges::count(bits, '1')); }

void check_against_proved(const Recoding& recoding, bool joint) {
  const InferredMachine machine = infer_machine(recoding, joint, most_bits);

  CHECK(machine.checked_on > 1000);
  const Chain inferred(machine.automaton(false, true), machine.scalars);
  const Chain proved = weight_chain(recoding, joint);
  CHECK(inferred.mean_rate() == proved.mean_rate());
  CHECK(inferred.variance_rate() == proved.variance_rate());
  for (const bool exact_length : {false, true}) {
    const Automaton automaton = weight_automaton(recoding, joint, exact_length);
    for (const int bits : {1, 2, 41}) {
      CHECK((count_paths(machine.automaton(exact_length, false), machine.scalars, bits).counts ==
             count_paths(automaton, machine.scalars, bits).counts));
    }
  }
}

}  // namespace

TEST_CASE("every finite-state recoder's inferred chain has the figures of its proved one") {
  std::vector<std::string> specs = {"wnaf:w=3", "wnaf:w=8", "adaptive-window:recoding=naf",
                                    "adaptive-window:recoding=jsf"};
  for (const Algorithm& algorithm : algorithms()) specs.push_back(algorithm.name);
  int compared = 0;
  for (const std::string& spec : specs) {
    CAPTURE(spec);
    NamedRecoding named;
    try {
      if (parse_algorithm(spec).algorithm->recoding == nullptr) continue;
      named = make_recoding(parse_algorithm(spec), nullptr);
      weight_automaton(*named.recoding);
    } catch (const std::runtime_error&) {
      continue;  // it needs a file, or has no proved chain
    }
    // Its digits come from the right and its windows from the left, and one pass does not do both.
    if (named.completed.text().find("improved-naf") != std::string::npos) {
      CHECK_THROWS_AS(infer_machine(*named.recoding, false, most_bits), ChainTooLarge);
      continue;
    }
    check_against_proved(*named.recoding, false);
    ++compared;
  }
  CHECK(compared >= 20);
  check_against_proved(*make_recoding(parse_algorithm("interleave:w=3"), nullptr).recoding, true);
}

TEST_CASE("a weight may fall as a scalar grows") {
  // Three more where the top bits are 11.
  const Weighed recoding(
      [](const std::string& bits) { return ones_in(bits) + (bits.starts_with("11") ? 3 : 0); });
  const InferredMachine machine = infer_machine(recoding, false, most_bits);
  CHECK(Chain(machine.automaton(false, false), 1).mean_rate() == Fraction(1, 2));
  // Of the 8 scalars of exactly 4 bits, half start so.
  CHECK(count_paths(machine.automaton(true, false), 1, 4).mean() == 4);
}

TEST_CASE("states behind a long run are found") {
  const Weighed recoding([](const std::string& bits) {
    constexpr std::size_t run = 24;
    int runs = 0;
    for (std::size_t at = 0; (at = bits.find(std::string(run, '1'), at)) != std::string::npos; ++at)
      ++runs;
    return ones_in(bits) + runs;
  });
  const Chain chain(infer_machine(recoding, false, most_bits).automaton(false, false), 1);
  CHECK(chain.mean_rate() == Fraction(1, 2) + Fraction(1, 1 << 24));
}

TEST_CASE("no chain is made up for a weight that has none") {
  const Weighed by_length(
      [](const std::string& bits) { return ones_in(bits) * (bits.size() > 700 ? 2 : 1); });
  CHECK_THROWS_AS(infer_machine(by_length, false, most_bits), ChainTooLarge);
  const auto ternary = make_recoding(parse_algorithm("double-base"), nullptr);
  CHECK_THROWS_AS(infer_machine(*ternary.recoding, false, most_bits), ChainTooLarge);
}
