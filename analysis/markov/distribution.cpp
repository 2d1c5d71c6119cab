#include "analysis/markov/distribution.hpp"

#include <algorithm>

#include "core/kernel/base/limbs.hpp"

namespace ecbench::markov {
namespace {

/// The paths into one state, by weight from `least` up. The counts stand side by side in a fixed
/// number of limbs each, so that following an edge is one long multiply-add.
struct Counts {
  std::size_t least = 0;
  std::vector<mp_limb_t> limbs;
};

class PathCounter {
 public:
  explicit PathCounter(const Automaton& automaton)
      : automaton_(automaton), now_(automaton.size()), next_(automaton.size()) {
    for (int state = 0; state < automaton.size(); ++state) {
      if (automaton.initial[state] != 0) now_[state].limbs = {automaton.initial[state]};
    }
  }

  /// Makes room for counts below 2^bits, and a limb more for paths that guess ahead.
  void widen(int bits) {
    const std::size_t width = limbs_for(bits) + 1;
    if (width <= width_) return;
    for (Counts& counts : now_) {
      std::vector<mp_limb_t> wider(weights(counts) * width);
      for (std::size_t i = 0; i < weights(counts); ++i) {
        std::copy_n(&counts.limbs[i * width_], width_, &wider[i * width]);
      }
      counts.limbs = std::move(wider);
    }
    width_ = width;
  }

  /// Extends every path by one edge of this kind. False when none can be.
  bool step(bool padding) {
    for (Counts& counts : next_) counts.limbs.clear();
    bool moved = false;
    for (const Edge& edge : automaton_.edges) {
      if (edge.padding != padding || now_[edge.from].limbs.empty()) continue;
      add(next_[edge.to], now_[edge.from], edge.label, edge.count);
      moved = true;
    }
    std::swap(now_, next_);
    return moved;
  }

  /// Extends every path by any amount of padding, none included.
  void pad() {
    std::vector<Counts> all = now_;
    while (step(true)) {
      for (std::size_t state = 0; state < all.size(); ++state) add(all[state], now_[state], 0, 1);
    }
    now_ = std::move(all);
  }

  [[nodiscard]] std::vector<mpz_class> finished() const {
    Counts all;
    for (int state = 0; state < automaton_.size(); ++state) {
      if (automaton_.final[state] != 0) add(all, now_[state], 0, automaton_.final[state]);
    }
    std::vector<mpz_class> counts(all.least + weights(all));
    for (std::size_t i = 0; i < weights(all); ++i) {
      mpz_import(counts[all.least + i].get_mpz_t(), width_, -1, sizeof(mp_limb_t), 0, 0,
                 &all.limbs[i * width_]);
    }
    return counts;
  }

 private:
  [[nodiscard]] std::size_t weights(const Counts& counts) const {
    return counts.limbs.size() / width_;
  }

  void add(Counts& to, const Counts& from, int weight, mp_limb_t times) const {
    if (from.limbs.empty()) return;
    const std::size_t least = from.least + weight;
    if (to.limbs.empty()) to.least = least;
    if (least < to.least) {
      to.limbs.insert(to.limbs.begin(), (to.least - least) * width_, 0);
      to.least = least;
    }
    const std::size_t offset = (least - to.least) * width_;
    to.limbs.resize(std::max(to.limbs.size(), offset + from.limbs.size()));
    mpn_addmul_1(&to.limbs[offset], from.limbs.data(), std::ssize(from.limbs), times);
  }

  const Automaton& automaton_;
  std::size_t width_ = 1;
  std::vector<Counts> now_;
  std::vector<Counts> next_;
};

}  // namespace

Fraction Distribution::probability(std::size_t weight) const {
  return weight < counts.size() ? Fraction(Fraction(counts[weight]) / total) : Fraction();
}

Fraction Distribution::mean() const {
  mpz_class sum;
  for (std::size_t weight = 0; weight < counts.size(); ++weight) sum += counts[weight] * weight;
  return Fraction(sum) / total;
}

Fraction Distribution::variance() const {
  mpz_class squares;
  for (std::size_t weight = 0; weight < counts.size(); ++weight) {
    squares += counts[weight] * (weight * weight);
  }
  const Fraction average = mean();
  return Fraction(squares) / total - average * average;
}

int Distribution::least() const {
  const auto first =
      std::ranges::find_if(counts, [](const mpz_class& count) { return count != 0; });
  return static_cast<int>(first - counts.begin());
}

Distribution count_paths(const Automaton& automaton, int scalars, int bits) {
  PathCounter counter(automaton);
  counter.pad();
  for (int read = 1; read <= bits; ++read) {
    counter.widen(read * scalars);
    counter.step(false);
  }
  counter.pad();
  Distribution distribution{counter.finished()};
  for (const mpz_class& count : distribution.counts) distribution.total += count;
  return distribution;
}

}  // namespace ecbench::markov
