// The values that flags and configs spell alike. Every parser throws InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/curve/curve.hpp"

namespace ecbench {

/// A finite decimal number, such as `0.8` or `1e-3`.
double parse_real(std::string_view text);

/// A number that is not negative, with or without `%`.
double parse_percent(std::string_view text);

/// Bytes, or a number with `B`, `KiB`, `MiB` or `GiB`.
std::size_t parse_size(std::string_view text);

/// A positive number with `ns`, `us`, `ms`, `s`, `min` or `h`; a bare number is seconds.
double parse_seconds(std::string_view text);

/// `true`, `false`, `yes`, `no`, `on` or `off`.
bool parse_truth(std::string_view text);

/// Warns, once in a run, of decimal digits that are padded with zeros to the length that the
/// curve's scalars have in hex. Where `curve` is null, any length from 16 digits up counts.
void warn_if_padded(std::string_view scalar, const Curve* curve);

/// Warns once of a scalar that is written more than twice as long as n, and so is likely several
/// values that ran together. With `hex` it needs no `0x`.
void warn_if_too_long(std::string_view scalar, bool hex, const Curve& curve);

/// `parse_integer` after `ungrouped` and `warn_if_padded`, less the form `1.15792E+77` in which a
/// spreadsheet has rounded a scalar.
Integer parse_scalar(std::string_view text);

/// An integer from 0 to 2^64 - 1.
std::uint64_t parse_seed(std::string_view text);

}  // namespace ecbench
