// Windows of two columns over a NAF pair or the JSF, for a table too small to hold them all
// (sun2021).
#pragma once

#include "core/kernel/recode/rule.hpp"

namespace ecbench {

inline constexpr int single_column_points = 4;
inline constexpr int max_adaptive_points = 12;

/// The code of each window of two columns whose value is in a table.
struct WindowCodes {
  static constexpr int side = 2 * single_column_points + 1;
  std::array<std::array<Code, side>, side> codes{};

  /// 0 when the table lacks it.
  [[nodiscard]] Code operator()(Code high, Code low) const {
    return codes[high + single_column_points][low + single_column_points];
  }
};

/// The steps of the two scans from the left, at the top of `codes`. Each returns how many columns
/// are final. The first applies the rewriting of the improved NAF that matches, if any; the second
/// joins two columns where the table has their window.
int rewrite_top(std::span<Code> codes);
int join_top(std::span<Code> codes, const WindowCodes& windows);

/// sun2021 Figs. 2 and 3.
class AdaptiveRecoder final : public ColumnRecoder {
 public:
  /// `rule` is that of two NAFs, which may be `improved`, or the JSF's.
  AdaptiveRecoder(const RuleRecoder& rule, bool improved, const WindowCodes& windows)
      : rule_(rule), windows_(windows), improved_(improved) {}

  [[nodiscard]] std::size_t max_codes(int bits) const override { return rule_.max_codes(bits); }
  std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const override;

 private:
  RuleRecoder rule_;
  WindowCodes windows_;
  bool improved_;
};

/// Keeps the windows that are commonest in the JSF of the scalars at hand (sun2021 section 5).
/// No two windows of a JSF overlap, so no other choice among them saves more additions.
class OnlineRecoder final : public ColumnRecoder {
 public:
  /// `windows` has every point that it may choose. Each recoding uses at most `points_held`.
  OnlineRecoder(const RuleRecoder& jsf, const WindowCodes& windows, int points_held)
      : rule_(jsf), windows_(windows), points_held_(points_held) {}

  [[nodiscard]] std::size_t max_codes(int bits) const override { return rule_.max_codes(bits); }
  std::size_t recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const override;

 private:
  RuleRecoder rule_;
  WindowCodes windows_;
  int points_held_;
};

}  // namespace ecbench
