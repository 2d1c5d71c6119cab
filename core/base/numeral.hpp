// The numbers that expressions are made of.
#pragma once

#include "core/base/integer.hpp"

namespace ecbench {

/// Decimal digits, or hex ones after `0x`. Underscores may stand between them, a leading zero does
/// not mean octal, and an exponent is taken when the value is whole (`1e6`, `2.5e3`), unless the
/// text may be hex that lacks its `0x` (`0001e5`). Throws InputError.
Integer parse_numeral(std::string_view text);

inline bool has_hex_prefix(std::string_view text) {
  return text.starts_with("0x") || text.starts_with("0X");
}

}  // namespace ecbench
