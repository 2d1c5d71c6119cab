// Windows of two columns over a NAF pair or the JSF, for a table too small to hold them all
// (sun2021).
#pragma once

#include "core/recode/digit_rule.hpp"

namespace ecbench {

inline constexpr int single_column_points = 4;
inline constexpr int max_adaptive_points = 12;

/// The first `count` of P, Q, P+Q, P-Q, 2P+Q, 2P-Q, P+2Q, P-2Q, 3P+2Q, 3P-2Q, 2P+3Q and 2P-3Q.
std::vector<Column> adaptive_points(int count);

/// The code of each window of two columns whose value is in a table.
class WindowCodes {
 public:
  explicit WindowCodes(std::span<const Column> points);

  /// 0 when the table lacks it.
  [[nodiscard]] Code operator()(Code high, Code low) const {
    return codes_[high + single_column_points][low + single_column_points];
  }

 private:
  static constexpr int side = 2 * single_column_points + 1;
  std::array<std::array<Code, side>, side> codes_{};
};

enum class AdaptiveForm { naf, improved_naf, jsf };

/// sun2021 Figs. 2 and 3.
class AdaptiveRecoder final : public ColumnRecoder {
 public:
  AdaptiveRecoder(AdaptiveForm form, int registers);

  [[nodiscard]] const std::vector<Column>& points() const override { return points_; }
  [[nodiscard]] std::size_t max_codes(int bits) const override { return rule_.max_codes(bits); }
  std::size_t recode(const Scalar& k, const Scalar& l, Code* codes,
                     std::uint8_t* work) const override;
  [[nodiscard]] Model model() const override;
  [[nodiscard]] std::unique_ptr<Recoding> before_windows() const override {
    return std::make_unique<AdaptiveRecoder>(form_, single_column_points);
  }

 private:
  const DigitRule& rule_;
  AdaptiveForm form_;
  std::vector<Column> points_;
  WindowCodes windows_;
};

/// Keeps the windows that are commonest in the JSF of the scalars at hand (sun2021 section 5).
/// No two windows of a JSF overlap, so no other choice among them saves more additions.
class OnlineRecoder final : public ColumnRecoder {
 public:
  explicit OnlineRecoder(int registers);

  /// Every point that it may choose. Each recoding uses at most `registers` of them.
  [[nodiscard]] const std::vector<Column>& points() const override { return points_; }
  [[nodiscard]] std::size_t max_codes(int bits) const override { return rule_.max_codes(bits); }
  std::size_t recode(const Scalar& k, const Scalar& l, Code* codes,
                     std::uint8_t* work) const override;
  [[nodiscard]] Model model() const override;

 private:
  const DigitRule& rule_ = jsf_rule();
  int registers_;
  std::vector<Column> points_ = adaptive_points(max_adaptive_points);
  WindowCodes windows_{points_};
};

}  // namespace ecbench
