#include "core/kernel/recode/adaptive.hpp"

namespace ecbench {
namespace {

/// A step of the improved NAF, as codes from the lowest column up. One of three columns leaves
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

inline int rewrite(std::span<Code> codes) {
  // Every rewriting has opposite columns first and third, which spares most positions the search.
  if (codes.size() < 3) return 1;
  const Code* const top = &codes.back();
  if (top[0] != -top[-2] || top[0] == 0) return 1;
  const auto word = [](std::array<Code, 4> four) { return std::bit_cast<std::uint32_t>(four); };
  const std::uint32_t three = word({0, top[-2], top[-1], top[0]});
  const std::uint32_t four = word({codes.size() > 3 ? top[-3] : Code{0}, top[-2], top[-1], top[0]});
  for (const Rewriting& each : rewritings) {
    if (word(each.before) != (each.columns == 3 ? three : four)) continue;
    std::ranges::copy(std::span(each.after).last(each.columns), codes.end() - each.columns);
    return each.columns == 3 ? 2 : 4;
  }
  return 1;
}

template <class WindowCode>
int join(std::span<Code> codes, const WindowCode& window_code) {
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

}  // namespace

int rewrite_top(std::span<Code> codes) { return rewrite(codes); }
int join_top(std::span<Code> codes, const WindowCodes& windows) { return join(codes, windows); }

std::size_t AdaptiveRecoder::recode(const ScalarsIn& scalars, Code* codes,
                                    std::uint8_t* work) const {
  const std::span all(codes, rule_.recode(scalars, codes, work));
  if (improved_) scan_from_left(all, [](std::span<Code> rest) { return rewrite(rest); });
  scan_from_left(all, [this](std::span<Code> rest) { return join(rest, windows_); });
  return all.size();
}

std::size_t OnlineRecoder::recode(const ScalarsIn& scalars, Code* codes, std::uint8_t* work) const {
  const std::span all(codes, rule_.recode(scalars, codes, work));
  std::array<int, max_adaptive_points + 1> uses{};
  for (std::size_t i = 1; i < all.size(); ++i) ++uses[magnitude(windows_(all[i], all[i - 1]))];

  std::array<bool, max_adaptive_points + 1> chosen{};
  for (int held = single_column_points; held < points_held_; ++held) {
    const auto commonest = std::max_element(uses.begin() + single_column_points + 1, uses.end());
    chosen[commonest - uses.begin()] = true;
    *commonest = -1;
  }
  const auto chosen_code = [&](Code high, Code low) {
    const Code code = windows_(high, low);
    return chosen[magnitude(code)] ? code : Code{0};
  };
  scan_from_left(all, [&](std::span<Code> rest) { return join(rest, chosen_code); });
  return all.size();
}

}  // namespace ecbench
