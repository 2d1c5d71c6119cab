// What the generated sources of a guest define, and what they are written in.
#pragma once

#include <algorithm>

#include "core/kernel/methods/driver.hpp"

namespace ecbench {

struct CurveConstants;

namespace guest {

/// The source of each group defines such a function, and that of the cell the other.
using GroupMaker = const Group&(const CurveConstants& curve);
Driver* make_driver(Arena& arena);

/// A number of the planner's, at the width that it has here.
struct Number {
  template <std::integral T>
  constexpr operator T() const {
    return static_cast<T>(value);
  }

  std::uint64_t value;
};

/// Constants in flash, as the pointer, the span or the array that takes them.
struct Constants {
  template <class T>
  operator const T*() const {
    return reinterpret_cast<const T*>(first);
  }
  template <class T>
  operator std::span<const T>() const {
    return {reinterpret_cast<const T*>(first), bytes / sizeof(T)};
  }
  template <class T, std::size_t size>
  constexpr operator std::array<T, size>() const {
    return as<std::array<T, size>>();
  }

  /// Limbs that T has no room for are zero.
  template <class T>
  [[nodiscard]] constexpr T as() const {
    std::array<unsigned char, sizeof(T)> fitting{};
    std::copy_n(first, std::min(bytes, sizeof(T)), fitting.begin());
    return std::bit_cast<T>(fitting);
  }

  const unsigned char* first;
  std::size_t bytes;
};

/// Makes the method of a sum's term i, for TermByTerm.
template <class Leading, class Rest>
struct ByTerm {
  Method* operator()(std::size_t i, const Context& /*own*/) const {
    return i < leading_terms ? static_cast<Method*>(leading()) : rest();
  }

  std::size_t leading_terms;
  Leading leading;
  Rest rest;
};

}  // namespace guest
}  // namespace ecbench
