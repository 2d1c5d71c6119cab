// Scalars as people write them, in every command. All throw InputError.
#pragma once

#include <string_view>

#include "core/curve/curve.hpp"

namespace ecbench {

struct ScalarSpelling {
  bool hex = false;            ///< numbers are hex, even without `0x`
  bool little_endian = false;  ///< a scalar is a string of bytes in hex
};

/// An integer, grouped hex or an expression, in which `n` and `h` are those of the curve. Refuses
/// what a spreadsheet has rounded or made a date of, and warns of likely mistakes. `curve` may be
/// null.
mpq_class parse_scalar_value(std::string_view text, const Curve* curve,
                             ScalarSpelling spelling = {});

/// The same, where a fraction divides modulo n. An integer is not reduced.
Integer parse_scalar(std::string_view text, const Curve* curve, ScalarSpelling spelling = {});

/// False where `parse_scalar_value` needs no curve.
bool may_name_a_constant(std::string_view scalar);

/// Warns, once in a run, of decimal digits that are padded with zeros to the length that the
/// curve's scalars have in hex. Where `curve` is null, any length from 16 digits up counts.
void warn_if_padded(std::string_view scalar, const Curve* curve);

/// Warns once of a scalar that is written more than twice as long as n, and so is likely several
/// values that ran together. With `hex` it needs no `0x`.
void warn_if_too_long(std::string_view scalar, bool hex, const Curve& curve);

}  // namespace ecbench
