#include "analysis/markov/inference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/markov/sampling.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench::markov {
namespace {

struct NoMachine {};

[[noreturn]] void throw_no_machine() {
  throw ChainTooLarge(
      fmt::format("no chain of up to {} states gives its weights", max_inferred_states));
}

Word concatenated(Word head, std::span<const std::uint8_t> tail) {
  head.insert(head.end(), tail.begin(), tail.end());
  return head;
}

/// The weights of words, each asked once.
class Oracle {
 public:
  Oracle(const Recoding& recoding, bool joint, std::size_t longest, From from)
      : longest(longest), recoding_(recoding), joint_(joint), from_(from) {}

  /// Throws NoMachine for a word that is longer than any scalar.
  int operator()(const Word& word) {
    if (word.size() > longest) throw NoMachine();
    const auto [entry, added] = known_.try_emplace(as_scalar(word));
    if (!added) return entry->second;
    std::vector<Scalar> scalars(recoding_.scalars());
    const Word& columns = entry->first;
    for (std::size_t place = 0; place < columns.size(); ++place) {
      for (std::size_t row = 0; row < scalars.size(); ++row) {
        scalars[row].limbs[place / limb_bits] |= Limb((columns[place] >> row) & 1)
                                                 << (place % limb_bits);
      }
    }
    return entry->second = weight_of(recoding_, scalars, joint_, scratch_);
  }

  [[nodiscard]] bool was_asked(const Word& word) const { return known_.contains(as_scalar(word)); }

  const std::size_t longest;

 private:
  /// Least significant column first, and without zeros on top.
  [[nodiscard]] Word as_scalar(Word word) const {
    if (from_ == From::left) std::ranges::reverse(word);
    while (!word.empty() && word.back() == 0) word.pop_back();
    return word;
  }

  const Recoding& recoding_;
  bool joint_;
  From from_;
  DigitRows scratch_;
  std::map<Word, int> known_;
};

/// The words that a guess is tried on. Short random ones miss the states that lie behind a long
/// run, so some are long, and some are made of runs.
class TrialWords {
 public:
  TrialWords(int columns, std::size_t longest) : columns_(columns), longest_(longest) {}

  /// `paths` lead to the states that are known.
  Word next(const std::vector<Word>& paths) {
    constexpr std::size_t usual_length = 64, long_one_in = 16;
    const std::size_t most = below(long_one_in) == 0 ? longest_ : std::min(usual_length, longest_);
    const std::size_t length = 1 + below(most);
    Word word = below(2) == 0 ? paths[below(paths.size())] : Word();
    const std::size_t end = std::min(word.size() + length, longest_);
    const bool in_runs = below(2) == 0;
    while (word.size() < end) {
      constexpr std::size_t longest_motif = 4;
      Word motif(1 + below(longest_motif) * below(2));
      for (std::uint8_t& column : motif) column = static_cast<std::uint8_t>(below(columns_));
      // A run of four times the length has half the chance.
      std::size_t reach = 1;
      while (in_runs && reach < length && below(2) == 0) reach *= 4;
      for (std::size_t i = below(reach) + 1; i > 0; --i)
        word = concatenated(std::move(word), motif);
    }
    word.resize(end);
    return word;
  }

 private:
  std::size_t below(std::size_t limit) { return random_.next() % limit; }

  std::size_t columns_, longest_;
  Random random_{1, 0};
};

/// Two words lead to one state while every suffix so far raises their weights alike.
class Learner {
 public:
  Learner(const Recoding& recoding, bool joint, std::size_t longest, From from)
      : weight_(recoding, joint, longest, from),
        machine_{from, recoding.scalars(), weight_({}), {}, {Word()}},
        columns_(1 << recoding.scalars()) {
    for (std::uint8_t column = 0; column < columns_; ++column) suffixes_.push_back({column});
  }

  /// Throws NoMachine.
  InferredMachine learn() {
    constexpr std::size_t least_checks = 3000, checks_a_move = 20;
    TrialWords trials(columns_, weight_.longest);
    guess();
    for (std::size_t tried = 0;
         tried < least_checks + checks_a_move * columns_ * machine_.paths.size(); ++tried) {
      const Word word = trials.next(machine_.paths);
      const bool is_new = !weight_.was_asked(word);
      while (!foretells(word)) {
        suffixes_.push_back(missed_suffix(shortened(word)));
        guess();
        tried = machine_.checked_on = 0;
      }
      if (is_new && tried > 0) ++machine_.checked_on;
    }
    return machine_;
  }

 private:
  std::vector<int> rises_after(const Word& word) {
    std::vector<int> rises;
    for (const Word& suffix : suffixes_)
      rises.push_back(weight_(concatenated(word, suffix)) - weight_(word));
    return rises;
  }

  /// Finds the moves of every state, and the states that they lead to.
  void guess() {
    std::vector<Word>& paths = machine_.paths;
    std::map<std::vector<int>, int> states;
    for (const Word& path : paths) states.emplace(rises_after(path), states.size());
    machine_.moves.clear();
    for (std::size_t state = 0; state < paths.size(); ++state) {
      auto& moves = machine_.moves.emplace_back();
      for (std::uint8_t column = 0; column < columns_; ++column) {
        const Word word = concatenated(paths[state], {&column, 1});
        const auto [entry, added] = states.try_emplace(rises_after(word), states.size());
        moves.push_back({entry->second, weight_(word) - weight_(paths[state])});
        if (added) paths.push_back(word);
      }
      if (paths.size() > max_inferred_states) throw NoMachine();
    }
  }

  /// The word's weight, if the machine is trusted for its first `trusted` columns and the recoding
  /// is asked for the rest.
  int blended_weight(std::span<const std::uint8_t> word, std::size_t trusted) {
    int state = 0, weight = machine_.weight_of_zero;
    for (const std::uint8_t column : word.first(trusted)) {
      weight += machine_.moves[state][column].rise;
      state = machine_.moves[state][column].to;
    }
    const Word& path = machine_.paths[state];
    return weight + weight_(concatenated(path, word.subspan(trusted))) - weight_(path);
  }

  bool foretells(std::span<const std::uint8_t> word) {
    return blended_weight(word, word.size()) == blended_weight(word, 0);
  }

  /// An i in (0, size] for which `holds` is false, and true for i - 1. It is true for 0, and
  /// false for `size`.
  static std::size_t first_failure(std::size_t size,
                                   const std::function<bool(std::size_t)>& holds) {
    std::size_t good = 0, bad = size;
    while (bad - good > 1) {
      const std::size_t middle = (good + bad) / 2;
      (holds(middle) ? good : bad) = middle;
    }
    return bad;
  }

  /// The start of a word that the machine gets wrong, up to a column where it goes wrong.
  std::span<const std::uint8_t> shortened(std::span<const std::uint8_t> word) {
    return word.first(
        first_failure(word.size(), [&](std::size_t i) { return foretells(word.first(i)); }));
  }

  /// A suffix that tells apart two words which the machine takes for one state.
  Word missed_suffix(std::span<const std::uint8_t> word) {
    const int real = blended_weight(word, 0);
    const auto rest = word.subspan(
        first_failure(word.size(), [&](std::size_t i) { return blended_weight(word, i) == real; }));
    return {rest.begin(), rest.end()};
  }

  Oracle weight_;
  InferredMachine machine_;
  std::uint8_t columns_;
  std::vector<Word> suffixes_;
};

/// For each state, how far the weight can still fall from it.
std::vector<int> greatest_falls(const InferredMachine& machine) {
  std::vector<int> falls(machine.moves.size());
  for (std::size_t round = 0; round <= falls.size(); ++round) {
    const std::vector<int> before = falls;
    for (std::size_t state = 0; state < falls.size(); ++state) {
      for (const auto& [to, rise] : machine.moves[state])
        falls[state] = std::max(falls[state], falls[to] - rise);
    }
    if (falls == before) return falls;
  }
  throw_no_machine();  // a weight cannot fall without end
}

/// Such as "after 011": the bits that were read, most significant first.
std::string state_name(const InferredMachine& machine, Word path) {
  if (path.empty()) return "as at the start";
  if (machine.from == From::right) std::ranges::reverse(path);
  std::string name = "as after ";
  for (int row = 0; row < machine.scalars; ++row) {
    if (row > 0) name += '/';
    for (const std::uint8_t column : path) name += ((column >> row) & 1) != 0 ? '1' : '0';
  }
  return name;
}

}  // namespace

Automaton InferredMachine::automaton(bool exact_length, bool named) const {
  // Labels cannot be negative, so weight that may yet be taken back is counted only once it is
  // sure, and at the latest at the end.
  const std::vector<int> falls = greatest_falls(*this);
  if (falls[0] > weight_of_zero) throw_no_machine();
  Automaton made{from};
  for (const Word& path : paths) {
    made.add_state();
    if (named) made.meanings.emplace_back(Meaning::Pieces{state_name(*this, path)});
  }
  const int begun = made.add_state(), ended = made.add_state();
  if (named) made.meanings.resize(made.size());
  made.initial[begun] = made.final[ended] = 1;

  const int top = (1 << scalars) - 1;
  const bool top_is_first = exact_length && from == From::left;
  const bool top_is_last = exact_length && from == From::right;
  if (top_is_first) {
    const auto [to, rise] = moves[0][top];
    made.edges.push_back({begun, to, weight_of_zero + rise - falls[to], false, 1});
  } else {
    made.edges.push_back({begun, 0, weight_of_zero - falls[0], true, 1});
  }
  for (int state = 0; state < std::ssize(moves); ++state) {
    for (const auto& [to, rise] : moves[state]) {
      made.edges.push_back({state, to, falls[state] + rise - falls[to], false, 1});
    }
    const int last_label = falls[state] + (top_is_last ? moves[state][top].rise : 0);
    made.edges.push_back({state, ended, last_label, !top_is_last, 1});
  }
  return made;
}

InferredMachine infer_machine(const Recoding& recoding, bool joint, int most_bits) {
  for (const From from : {From::right, From::left}) {
    try {
      return Learner(recoding, joint, most_bits, from).learn();
    } catch (const NoMachine&) {
      continue;
    }
  }
  throw_no_machine();
}

}  // namespace ecbench::markov
