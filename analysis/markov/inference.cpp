#include "analysis/markov/inference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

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

/// The weights of words. A script may be started anew for each batch of questions, so they are
/// asked in few batches, and each once.
class Oracle {
 public:
  Oracle(const Recoding& recoding, bool joint, std::size_t longest, From from)
      : longest(longest), recoding_(recoding), joint_(joint), from_(from) {}

  /// Returns how many of them were new. Throws NoMachine for one that is longer than any scalar.
  std::size_t ask(const std::vector<Word>& words) {
    const std::size_t rows = recoding_.scalars();
    std::vector<Scalar> scalars;
    std::vector<int*> weights;
    for (const Word& word : words) {
      if (word.size() > longest) throw NoMachine();
      const auto [entry, added] = known_.try_emplace(as_scalars(word));
      if (!added) continue;
      weights.push_back(&entry->second);
      for (std::size_t row = 0; row < rows; ++row) scalars.push_back(scalar_in(entry->first, row));
    }
    const ScalarsIn all(scalars);
    if (!scalars.empty()) recoding_.foresee(all);
    DigitRows scratch;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      *weights[i] = weight_of(recoding_, all.slice(i * rows, rows), joint_, scratch);
    }
    return weights.size();
  }

  /// Of a word that was asked.
  int operator()(const Word& word) const { return known_.at(as_scalars(word)); }

  const std::size_t longest;

 private:
  /// Least significant column first, and without zeros on top.
  [[nodiscard]] Word as_scalars(Word word) const {
    if (from_ == From::left) std::ranges::reverse(word);
    while (!word.empty() && word.back() == 0) word.pop_back();
    return word;
  }

  static Scalar scalar_in(const Word& columns, std::size_t row) {
    Scalar k;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      k.limbs[i / limb_bits] |= Limb((columns[i] >> row) & 1) << (i % limb_bits);
    }
    return k;
  }

  const Recoding& recoding_;
  bool joint_;
  From from_;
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
        machine_{.from = from, .scalars = recoding.scalars(), .paths = {Word()}},
        columns_(1 << recoding.scalars()) {
    for (std::uint8_t column = 0; column < columns_; ++column) suffixes_.push_back({column});
  }

  /// Throws NoMachine.
  InferredMachine learn() {
    constexpr std::size_t least_trials = 3000, trials_a_move = 20, batch = 500;
    TrialWords trials(columns_, weight_.longest);
    guess();
    for (std::size_t tried = 0;
         tried < least_trials + trials_a_move * columns_ * machine_.paths.size();) {
      std::vector<Word> words(batch);
      for (Word& word : words) word = trials.next(machine_.paths);
      machine_.checked_on += weight_.ask(words);
      tried += batch;
      std::ranges::stable_sort(words, {}, &Word::size);
      for (const Word& word : words) {
        while (!foretells(word)) {
          suffixes_.push_back(missed_suffix(shortened(word)));
          guess();
          tried = machine_.checked_on = 0;
        }
      }
    }
    return machine_;
  }

 private:
  [[nodiscard]] std::vector<int> rises_after(const Word& word) const {
    const int before = weight_(word);
    std::vector<int> rises;
    for (const Word& suffix : suffixes_)
      rises.push_back(weight_(concatenated(word, suffix)) - before);
    return rises;
  }

  /// Asks all that the moves of the states from `first` on depend on.
  void ask_about_states(std::size_t first) {
    std::vector<Word> words;
    for (const Word& path : std::span(machine_.paths).subspan(first)) {
      words.push_back(path);
      for (const Word& suffix : suffixes_) {
        words.push_back(concatenated(path, suffix));
        for (std::uint8_t column = 0; column < columns_; ++column) {
          words.push_back(concatenated(concatenated(path, {&column, 1}), suffix));
        }
      }
    }
    weight_.ask(words);
  }

  /// Finds the moves of every state, and the states that they lead to.
  void guess() {
    std::vector<Word>& paths = machine_.paths;
    ask_about_states(0);
    machine_.weight_of_zero = weight_({});
    std::map<std::vector<int>, int> states;
    for (const Word& path : paths) states.emplace(rises_after(path), states.size());
    machine_.moves.clear();
    for (std::size_t state = 0, asked = paths.size(); state < paths.size(); ++state) {
      if (state == asked) ask_about_states(std::exchange(asked, paths.size()));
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

  /// The state that the word leads to, and the rise on the way.
  [[nodiscard]] InferredMachine::Move follow(std::span<const std::uint8_t> word) const {
    InferredMachine::Move whole{0, 0};
    for (const std::uint8_t column : word) {
      const auto [to, rise] = machine_.moves[whole.to][column];
      whole = {to, whole.rise + rise};
    }
    return whole;
  }

  [[nodiscard]] bool foretells(const Word& word) const {
    return machine_.weight_of_zero + follow(word).rise == weight_(word);
  }

  /// The shortest start that the machine gets wrong, of a word that it gets wrong.
  Word shortened(const Word& word) {
    std::vector<Word> starts;
    for (auto end = word.begin(); end != word.end();) starts.emplace_back(word.begin(), ++end);
    weight_.ask(starts);
    return *std::ranges::find_if_not(starts, [&](const Word& start) { return foretells(start); });
  }

  /// A suffix that tells apart two words which the machine takes for one state. Where a start of
  /// the word is replaced by the path to its state, the rest should raise the weight as the machine
  /// says. That holds for the whole word as the start, but not for the empty one.
  Word missed_suffix(std::span<const std::uint8_t> word) {
    const auto path_after = [&](std::size_t size) {
      return machine_.paths[follow(word.first(size)).to];
    };
    std::vector<Word> replaced;
    for (std::size_t size = 0; size < word.size(); ++size)
      replaced.push_back(concatenated(path_after(size), word.subspan(size)));
    weight_.ask(replaced);
    const int whole_rise = follow(word).rise;
    const auto rest_holds = [&](std::size_t size) {
      return weight_(replaced[size]) - weight_(path_after(size)) ==
             whole_rise - follow(word.first(size)).rise;
    };
    std::size_t size = word.size();
    while (rest_holds(size - 1)) --size;
    return {word.begin() + static_cast<std::ptrdiff_t>(size), word.end()};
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
