#include "core/recode/script/script_list.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

bool is_radix(int number) { return number == 2 || number == 3 || number == 5; }

/// Reads one item from the left.
class ItemReader {
 public:
  explicit ItemReader(std::string_view item) : item_(item), rest_(item) {}

  ScriptList::Digit digit(int scalars) {
    wanted_ = scalars == 1 ? "a digit such as -3 or 1:3" : "a column such as 1,-3";
    ScriptList::Digit digit{{signed_number(), 0}, 2};
    if (scalars == 2 && takes(',')) {
      digit.column.y = signed_number();
    } else if (scalars == 2 && digit.column.x != 0) {
      refuse();
    }
    if (takes(':')) digit.radix = number();
    if (!rest_.empty()) refuse();
    if (!is_radix(digit.radix)) refuse("has a radix other than 2, 3 and 5");
    return digit;
  }

  /// After so many values.
  ScriptList::Link link(int values) {
    wanted_ = "a step of a chain, such as 2*0 or 3-1";
    ScriptList::Link link{number()};
    if (takes('*')) {
      link.factor = std::exchange(link.operand, number());
      if (!is_radix(link.factor)) refuse("has a factor other than 2, 3 and 5");
    } else {
      link.sign = takes('-') ? -1 : 1;
      if (link.sign == 1 && !takes('+')) refuse();
      link.other = number();
    }
    if (!rest_.empty()) refuse();
    if (std::max(link.operand, link.other) >= values) {
      refuse(fmt::format("names a value that does not exist yet: the last is {}", values - 1));
    }
    return link;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw CheckFailed(in_quotes(item_) + " " + cause);
  }
  [[noreturn]] void refuse() const { refuse(std::string("is not ") + wanted_); }

  bool takes(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  int number() {
    constexpr unsigned most = 1U << 30;
    unsigned value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error == std::errc::invalid_argument) refuse();
    if (error != std::errc() || value > most) refuse("has a number above 2^30");
    rest_.remove_prefix(end - rest_.data());
    return static_cast<int>(value);
  }

  int signed_number() {
    if (takes('-')) return -number();
    takes('+');
    return number();
  }

  std::string_view item_, rest_;
  const char* wanted_ = "";
};

void check_length(const Multiple& multiple) {
  if (std::max(bit_length(multiple[0]), bit_length(multiple[1])) <= ScriptList::most_bits) return;
  throw CheckFailed(
      fmt::format("its list reaches a multiple of over {} bits", ScriptList::most_bits));
}

}  // namespace

ScriptList::ScriptList(std::string_view text, int its_scalars) : scalars(its_scalars) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
  for (const char *at = text.data(), *const last = at + text.size(); at != last;) {
    const char* const end = std::find_if(at, last, is_space);
    const std::string_view item(at, end - at);
    at = std::find_if_not(end, last, is_space);
    if (item.empty()) continue;
    if (digits.size() + links.size() == most_items) {
      throw CheckFailed(fmt::format("its list has more than {} items", most_items));
    }
    if (is_chain) {
      links.push_back(ItemReader(item).link(scalars + static_cast<int>(links.size())));
    } else if (digits.empty() && item == "chain") {
      is_chain = true;
    } else {
      digits.push_back(ItemReader(item).digit(scalars));
    }
  }
}

std::vector<Multiple> ScriptList::values() const {
  std::vector<Multiple> all = {{1, 0}, {0, 1}};
  all.resize(scalars);
  for (const Link& link : links) {
    Multiple next;
    for (int i = 0; i < scalars; ++i) {
      next[i] = link.factor * all[link.operand][i] + link.sign * all[link.other][i];
    }
    check_length(all.emplace_back(std::move(next)));
  }
  return all;
}

Multiple ScriptList::result() const {
  if (is_chain) return values().back();
  Multiple sum;
  for (const auto& [column, radix] : digits) {
    for (int i = 0; i < scalars; ++i) {
      sum[i] *= radix;
      if (const int digit = i == 0 ? column.x : column.y; digit != 0) sum[i] += digit;
    }
  }
  check_length(sum);
  return sum;
}

}  // namespace ecbench
