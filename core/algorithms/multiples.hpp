#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/algorithms/table.hpp"

namespace ecbench {

enum class TableForm {
  native,  ///< P affine, and the rest in the group's coordinates
  affine,  ///< built in the group's coordinates, then normalised
  co_z,    ///< built by a co-Z chain, then normalised
};

/// The table of a window method: P, 3P, 5P, ... or P, 2P, 3P, ... One that is built only once is
/// never left in native form.
class Multiples {
 public:
  Multiples(const Context& context, std::size_t count, bool odd, TableForm form);

  void build(const Point& p);

  /// `build` in two steps, so that the co-Z chains of two tables can share their inversion.
  void start(const Point& p);
  void finish();
  static void finish_both(Multiples& a, Multiples& b);

  [[nodiscard]] const Table& table() const { return table_; }

 private:
  void build_native() const;
  void build_affine();

  const Group& group_;
  bool odd_;
  TableForm form_;
  Table table_;
  Points<Accumulator> work_;
  AffineWriter writer_;
  Limb* ratios_;
  bool awaits_inverse_ = false;
};

/// The `coz` parameter of an algorithm with an affine table, and its `auto`.
Parameter coz_parameter();
void choose_coz(AlgorithmSpec& spec, const Setting& setting);
/// From `coz`, and from `affine` where the algorithm has it.
TableForm table_form(const AlgorithmSpec& spec);

/// Throws Unsupported, saying that `what` needs it, when the setting's group lacks co-Z.
void require_co_z(const Setting& setting, const std::string& what);

}  // namespace ecbench
