// Numbers and points as standards, textbooks and other programs print them. All throw InputError.
#pragma once

#include <functional>
#include <utility>

#include "core/base/integer.hpp"

namespace ecbench {

/// `text` less its white space and colons.
std::string without_group_marks(std::string_view text);

/// Whether `text` is nothing but hex digits that spaces or colons cut into groups, after any `0x`.
bool is_grouped_hex(std::string_view text);

/// Such text as one word of `0x` hex; any other as it is, less the space around it. Refuses decimal
/// digits with only spaces between them, which could be in either base.
std::string ungrouped(std::string_view text);

/// An integer, grouped hex, or an expression with + - * / ^ and brackets. Where the `prime` of a
/// field is given, `p` stands for it and a fraction is an element of that field.
Integer parse_constant(std::string_view text, const Integer& prime = 0);

/// The exponents of a polynomial over GF(2), such as `x^4 + x + 1`.
std::vector<int> parse_polynomial(std::string_view text, int max_exponent);

/// Whether `text` opens as a point in brackets does.
inline bool is_bracketed(std::string_view text) {
  return text.starts_with('(') || text.starts_with('[');
}

using ElementReader = std::function<Integer(std::string_view)>;

/// The x and y of `(x, y)`, Sage's `(x : y : 1)`, PARI's `[x, y]` or snarkjs's `["x", "y", "1"]`.
/// Nothing for their neutral elements, `(0 : 1 : 0)` and `[0]`.
std::optional<std::pair<Integer, Integer>> parse_coordinates(std::string_view text,
                                                             const ElementReader& read);

}  // namespace ecbench
