// Straus's method (1964) on width-w NAFs (Möller, 2001), for any number of terms.
#pragma once

#include "core/kernel/methods/term_tables.hpp"
#include "core/kernel/recode/binary.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

class Straus final : public Method {
 public:
  /// With `glv`, each term becomes two of half the length.
  Straus(const Context& context, int w, const Lattice* glv);

  void recode(const ScalarsIn& k) override;
  void precompute(std::size_t first, const PointsIn& points) override;
  void evaluate(Accumulator r) override;

 private:
  /// A non-zero digit, in the list of those at its position.
  struct Link {
    Limb* entry;
    std::uint32_t next;  ///< counted from 1; 0 ends the list
    bool subtract;
  };

  void link_digits(ScalarIn k, bool negative, Points<Affine> table);
  /// Both start from each term's P, and take one inversion. The first is false when a table would
  /// hold infinity, which its formulas cannot.
  [[nodiscard]] bool build_by_co_z(std::size_t first, std::size_t count) const;
  void build(std::size_t first, std::size_t count) const;

  const Group& group_;
  const Lattice* glv_;
  int w_, bits_;
  std::size_t odd_;    ///< multiples in a table
  TermTables tables_;  ///< the odd multiples, and then their images under the GLV map
  Points<Accumulator> work_;
  PlacedDigit* digits_;
  Link* links_;
  std::uint32_t* heads_;  ///< of each position's list
  std::uint32_t link_count_ = 0;
};

}  // namespace ecbench
