// A recoding as finite-state passes over the columns of its scalars. A pass calls the same
// functions as the timed recoder, and analysis/markov turns the passes into a Markov chain.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/kernel/recode/columns.hpp"

namespace ecbench {

/// A recoding has no exact chain. The message is the reason.
struct NoChain : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Its chain is past a size limit, or has no end of states, so that its density can still be
/// estimated.
struct ChainTooLarge : NoChain {
  using NoChain::NoChain;
};

/// The end at which a pass starts: the right is the least significant.
enum class From { right, left };

/// Reads one symbol a column and writes one, `delay` columns behind. The first pass of a model
/// reads a bit of k plus twice a bit of l. The symbol 0 is a column of zeros.
class Pass {
 public:
  using State = std::vector<int>;

  Pass(From side, int lag) : from(side), delay(lag) {}
  virtual ~Pass() = default;

  [[nodiscard]] virtual State start() const = 0;
  virtual int step(State& state, int symbol) const = 0;
  /// Whether the pass may stop here. Until it may, it is fed zeros after the last column.
  [[nodiscard]] virtual bool at_rest(const State& state) const = 0;
  /// Passes each symbol that is only waiting to be written through `blur`, so that states which
  /// differ in nothing that the caller will look at become one.
  virtual void blur_waiting(State& /*state*/, const std::function<int(int)>& /*blur*/) const {}

  /// What a state means to a reader, in pieces: a piece in which merged states differ is shown as
  /// `?`. `spell` writes a symbol that the pass has read. By default it is the state's numbers.
  [[nodiscard]] virtual std::vector<std::string> meaning(
      const State& state, int scalars, const std::function<std::string(int)>& spell) const;

  const From from;
  const int delay;
};

using PassPtr = std::shared_ptr<const Pass>;

/// The symbol of a zero column that lies inside a window, and so is no step of the scan.
inline constexpr int covered_symbol = std::numeric_limits<int>::min();

/// Rewrites a window of columns, least significant first, and returns how many of them, counted
/// from the pass's own end, are now final. `memory` is kept for the next window.
using Rewrite = std::function<int(std::span<int> window, int& memory)>;

/// Slides a window over the columns. It rests once the window and the memory are all zero.
PassPtr window_pass(From from, int width, Rewrite rewrite, int first_memory = 0);

struct ResidueChoice {
  Column digits;
  int symbol;
};

/// From the right: subtracts the digits that `rule` picks from the scalars' residues modulo
/// 2^bits, and halves.
PassPtr residue_pass(int bits, std::function<ResidueChoice(Column residues)> rule);

/// From the left: adds `top_mark` to the highest column in which either scalar has a bit.
inline constexpr int top_mark = 4;
PassPtr top_marking_pass();

/// Passes that run one after another.
struct Lane {
  std::vector<PassPtr> passes;
  /// Symbol i + 1 of the last pass stands for points[i], and its negative for the negated point.
  /// Without points, a symbol is the digit itself.
  std::vector<Column> points;
  /// The additions that each of the points takes; empty for one each.
  std::vector<int> additions_of_points;

  [[nodiscard]] Column digits(int symbol) const;
  [[nodiscard]] int additions(int symbol) const;
};

struct Model {
  /// One lane for all the scalars, or one lane from the right for each of two.
  std::vector<Lane> lanes;
  /// Set where a symbol is only a number of additions, and tells nothing of the digits.
  bool counts_only = false;
  /// With `counts_only`: whether no column ever holds more than one addition.
  bool one_addition_a_column = true;
};

/// The code of a column, or 0 when neither it nor its negative is among the points.
int code_of(Column column, std::span<const Column> points);

}  // namespace ecbench
