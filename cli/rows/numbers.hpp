// Values as people read them.
#pragma once

#include <string>

#include "analysis/result/row.hpp"

namespace ecbench {

/// A number that needs more is written with an exponent.
inline constexpr int most_decimals = 6;
/// The decimals that show four significant digits.
int decimals_for(double number);

/// With commas between thousands.
std::string fixed(double number, int decimals);
/// A whole number exactly; any other to about four significant digits.
std::string rounded(double number);
std::string rounded_bytes(double bytes);
std::string rounded_time(double nanoseconds);
/// As "a, b and c". Past `most`, as "a, b and 5 more".
std::string listed(std::vector<std::string> parts, std::size_t most = 6);
/// Any value on one line; numbers are `rounded`.
std::string spelled(const Value& value);

}  // namespace ecbench
