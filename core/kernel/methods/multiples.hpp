#pragma once

#include "core/kernel/methods/table.hpp"

namespace ecbench {

enum class TableForm : std::uint8_t {
  native,  ///< P affine, and the rest in the group's coordinates
  affine,  ///< built in the group's coordinates, then normalised
  co_z,    ///< built by a co-Z chain, then normalised
};

/// The table of a window method: P, 3P, 5P, ... or P, 2P, 3P, ... One that is built only once is
/// never left in native form, and nor is one in lanes.
class Multiples {
 public:
  Multiples(const Context& context, std::size_t count, bool odd, TableForm form);

  void build(const Group& group, PointIn p) const { finish(group, start(group, p)); }
  /// Builds two tables, whose co-Z chains share their inversion.
  static void build_both(const Group& group, const Multiples& a, PointIn p, const Multiples& b,
                         PointIn q);

  /// `build` in two halves, for Method::start_tables, where it has an inverse pending.
  [[nodiscard]] std::size_t pending_inverses() const { return form_ == TableForm::co_z ? 1 : 0; }
  [[nodiscard]] Limb* start_shared(const Group& group, PointIn p) const;
  void finish_shared(const Group& group) const;

  [[nodiscard]] const Table& table() const { return table_; }

 private:
  /// True when a co-Z chain now awaits its inverse.
  [[nodiscard]] bool start(const Group& group, PointIn p) const;
  void finish(const Group& group, bool awaits_inverse) const;
  void build_native(const Group& group) const;
  void build_affine(const Group& group) const;

  bool odd_;
  TableForm form_;
  Table table_;
  Points<Accumulator> work_;  ///< one or two points, then those that wait for an inversion
  Limb* ratios_;
};

/// Some of those multiples as slots, for a method that takes any kind of table.
class MultiplesTable {
 public:
  struct Plan {
    std::span<const std::uint16_t> entries;  ///< in the arena: the place of each slot's multiple
    std::uint32_t count;
    bool odd;
    TableForm form;
  };

  MultiplesTable(const Context& context, const Plan& plan)
      : multiples_(context, plan.count, plan.odd, plan.form),
        slots_(static_cast<Slot*>(
            context.arena.allocate(Purpose::state, plan.entries.size(), sizeof(Slot)))) {
    for (std::size_t i = 0; i < plan.entries.size(); ++i)
      slots_[i] = multiples_.table()[plan.entries[i]];
  }

  void build(const Group& group, std::size_t /*first*/, const PointsIn& p) const {
    multiples_.build(group, p[0]);
  }

  [[nodiscard]] const Multiples& multiples() const { return multiples_; }
  [[nodiscard]] const Slot* slots() const { return slots_; }

 private:
  Multiples multiples_;
  Slot* slots_;
};

}  // namespace ecbench
