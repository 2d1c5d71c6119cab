// Recodings whose every non-zero column is an entry of one table.
#pragma once

#include <map>

#include "core/base/heap_arena.hpp"
#include "core/recode/plan/columns.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench {

class ColumnRecoding : public BinaryRecoding {
 public:
  using Planner = std::function<ColumnPlan(Arena&)>;

  explicit ColumnRecoding(const Planner& planner) : plan_(planner(memory_)) {}

  [[nodiscard]] int scalars() const override { return plan_.scalars; }
  [[nodiscard]] bool adds_columns() const override { return plan_.scalars == 2; }
  void digits(const ScalarsIn& k, DigitRows& rows) const override;
  [[nodiscard]] Weight weight(const DigitRows& rows) const override;

  [[nodiscard]] const std::vector<Column>& points() const { return plan_.points; }
  [[nodiscard]] const ColumnRecoder& recoder() const { return *plan_.recoder; }

 protected:
  /// The columns of several entries that the recoder's endings have, each with their number.
  [[nodiscard]] const std::map<Column, int>& stacks() const { return stacks_; }
  void note_stacks(std::span<const Code> ending);

 private:
  HeapArena memory_;
  ColumnPlan plan_;
  std::map<Column, int> stacks_;
};

std::unique_ptr<ColumnRecoding> rule_recoding(const DigitRule& rule);
std::unique_ptr<ColumnRecoding> jsf5_recoding(Jsf5Variant variant);
std::unique_ptr<ColumnRecoding> adaptive_recoding(AdaptiveForm form, int points_held);
std::unique_ptr<ColumnRecoding> online_recoding(int points_held);
/// See `plan_optimal`.
std::unique_ptr<ColumnRecoding> optimal_recoding(const std::vector<Column>& points);
std::unique_ptr<ColumnRecoding> lookahead_recoding(const std::vector<Column>& points, int bits);

}  // namespace ecbench
