#include "core/recode/adaptive.hpp"

#include <algorithm>

namespace ecbench {
namespace {

/// A rule of the improved NAF, as codes from the lowest column up. A rule of three columns leaves
/// the lowest of the four alone.
struct Rewriting {
  int columns;
  std::array<Code, 4> before;
  std::array<Code, 4> after;
};

constexpr Code p = 1, q = 2, sum = 3, difference = 4;

constexpr std::array<Rewriting, 8> rewritings{{
    {3, {0, -p, -q, p}, {0, p, difference, 0}},   // A1
    {3, {0, p, q, -p}, {0, -p, -difference, 0}},  // A2
    {3, {0, -q, p, q}, {0, q, sum, 0}},           // A3
    {3, {0, q, -p, -q}, {0, -q, -sum, 0}},        // A4
    {4, {q, -p, 0, p}, {q, p, p, 0}},             // A5
    {4, {-q, p, 0, -p}, {-q, -p, -p, 0}},         // A6
    {4, {-q, p, -q, -p}, {-q, -p, -sum, 0}},      // A7
    {4, {q, -p, q, p}, {q, p, sum, 0}},           // A8
}};

/// Applies the rule, if any, that matches the top of `codes`. Returns how many columns are final.
int rewrite_top(std::span<Code> codes) {
  // Every rule has opposite columns first and third, which spares most positions the search.
  if (codes.size() < 3) return 1;
  const Code* const top = &codes.back();
  if (top[0] != -top[-2] || top[0] == 0) return 1;
  const auto word = [](std::array<Code, 4> four) { return std::bit_cast<std::uint32_t>(four); };
  const std::uint32_t three = word({0, top[-2], top[-1], top[0]});
  const std::uint32_t four = word({codes.size() > 3 ? top[-3] : Code{0}, top[-2], top[-1], top[0]});
  for (const Rewriting& rule : rewritings) {
    if (word(rule.before) != (rule.columns == 3 ? three : four)) continue;
    std::ranges::copy(std::span(rule.after).last(rule.columns), codes.end() - rule.columns);
    return rule.columns == 3 ? 2 : 4;
  }
  return 1;
}

/// Joins the top two of `codes` where `window_code` has an entry for them. Returns as above.
template <class WindowCode>
int join_top(std::span<Code> codes, const WindowCode& window_code) {
  if (codes.size() < 2) return 1;
  Code& low = codes[codes.size() - 2];
  const Code joined = window_code(codes.back(), low);
  if (joined == 0) return 1;
  codes.back() = 0;
  low = joined;
  return 2;
}

template <class Step>
void scan_from_left(std::span<Code> codes, const Step& step) {
  while (!codes.empty()) codes = codes.first(codes.size() - step(codes));
}

/// `step` as a rule for a window of a model.
template <class Step>
int step_on_symbols(std::span<int> window, const Step& step) {
  std::vector<Code> codes(window.begin(), window.end());
  const int finished = step(codes);
  std::ranges::copy(codes, window.begin());
  return finished;
}

}  // namespace

std::vector<Column> adaptive_points(int count) {
  std::vector<Column> points{{1, 0}, {0, 1},  {1, 1}, {1, -1}, {2, 1}, {2, -1},
                             {1, 2}, {1, -2}, {3, 2}, {3, -2}, {2, 3}, {2, -3}};
  points.resize(count);
  return points;
}

WindowCodes::WindowCodes(std::span<const Column> points) {
  for (int high = -single_column_points; high <= single_column_points; ++high) {
    if (high == 0) continue;
    const Column top = column_of(high, points);
    for (int low = -single_column_points; low <= single_column_points; ++low) {
      codes_[high + single_column_points][low + single_column_points] =
          static_cast<Code>(code_of(top + top + column_of(low, points), points));
    }
  }
}

AdaptiveRecoder::AdaptiveRecoder(AdaptiveForm form, int registers)
    : rule_(form == AdaptiveForm::jsf ? jsf_rule() : joint_naf_rule()),
      form_(form),
      points_(adaptive_points(registers)),
      windows_(points_) {}

std::size_t AdaptiveRecoder::recode(const Scalar& k, const Scalar& l, Code* codes,
                                    std::uint8_t* work) const {
  const std::span all(codes, rule_.recode(k, l, codes, work));
  if (form_ == AdaptiveForm::improved_naf)
    scan_from_left(all, [](std::span<Code> rest) { return rewrite_top(rest); });
  scan_from_left(all, [this](std::span<Code> rest) { return join_top(rest, windows_); });
  return all.size();
}

Model AdaptiveRecoder::model() const {
  Model model = rule_.model();
  Lane& lane = model.lanes[0];
  lane.points = points_;
  const auto rewrite = [](std::span<int> window, int& /*memory*/) {
    return step_on_symbols(window, rewrite_top);
  };
  const auto join = [windows = windows_](std::span<int> window, int& /*memory*/) {
    const int finished =
        step_on_symbols(window, [&](std::span<Code> codes) { return join_top(codes, windows); });
    if (finished == 2) window.back() = covered_symbol;
    return finished;
  };
  if (form_ == AdaptiveForm::improved_naf)
    lane.passes.push_back(window_pass(From::left, 4, rewrite));
  lane.passes.push_back(window_pass(From::left, 2, join));
  return model;
}

OnlineRecoder::OnlineRecoder(int registers) : registers_(registers) {}

std::size_t OnlineRecoder::recode(const Scalar& k, const Scalar& l, Code* codes,
                                  std::uint8_t* work) const {
  const std::span all(codes, rule_.recode(k, l, codes, work));
  std::array<int, max_adaptive_points + 1> uses{};
  for (std::size_t i = 1; i < all.size(); ++i) ++uses[std::abs(windows_(all[i], all[i - 1]))];

  std::array<bool, max_adaptive_points + 1> chosen{};
  for (int held = single_column_points; held < registers_; ++held) {
    const auto commonest = std::max_element(uses.begin() + single_column_points + 1, uses.end());
    chosen[commonest - uses.begin()] = true;
    *commonest = -1;
  }
  const auto chosen_code = [&](Code high, Code low) {
    const Code code = windows_(high, low);
    return chosen[std::abs(code)] ? code : Code{0};
  };
  scan_from_left(all, [&](std::span<Code> rest) { return join_top(rest, chosen_code); });
  return all.size();
}

Model OnlineRecoder::model() const {
  throw NoChain("its table depends on counts over the whole scalars, which no finite chain holds");
}

}  // namespace ecbench
