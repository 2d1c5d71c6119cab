// The values that flags and configs spell alike. Every parser throws InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ecbench {

/// A finite decimal number, such as `0.8` or `1e-3`.
double parse_real(std::string_view text);

/// A number that is not negative, with or without `%`.
double parse_percent(std::string_view text);

/// The slowdown that passes, in percent. Warns of one that looks like a ratio, as `110%` does.
double parse_threshold(std::string_view text);

/// Bytes, or a number with `B`, `KiB`, `MiB` or `GiB`.
std::size_t parse_size(std::string_view text);

/// A positive number with `ns`, `us`, `ms`, `s`, `min` or `h`; a bare number is seconds.
double parse_seconds(std::string_view text);

/// `true`, `false`, `yes`, `no`, `on` or `off`.
bool parse_truth(std::string_view text);

/// An integer from 0 to 2^64 - 1.
std::uint64_t parse_seed(std::string_view text);

}  // namespace ecbench
