#pragma once

#include <algorithm>
#include <cstddef>

#include "analysis/result/fields.hpp"

namespace ecbench {

struct Cell;

/// An integer that decides a cell's inputs. The name of its field is also its config key, its flag
/// and its part of an `id`.
struct Axis {
  FieldKey<std::int64_t> field;
  std::size_t fallback, least, most;
  const char* help;                      ///< of the flag
  const char *before = "", *after = "";  ///< around its value in the title of a table
  /// Otherwise an `id` leaves it out at its fallback, so a workload can gain it and keep its ids.
  bool always_in_id = false;
  bool interleaved = false;        ///< cells that differ only in it are timed in the same rounds
  const char* file_key = nullptr;  ///< names a file for `Cell::file`, whose length is the value
  std::size_t (*shown)(const Cell&) = nullptr;  ///< for rows, where the fallback stands for a rule

  [[nodiscard]] std::string flag() const {
    std::string text = "--" + field.str();
    std::ranges::replace(text, '_', '-');
    return text;
  }
};

/// Every row has this one, and set-up is spread over it.
inline constexpr Axis batch_axis{.field = field::batch,
                                 .fallback = 1,
                                 .least = 1,
                                 .most = 100'000'000,
                                 .help = "Operations that are handed over together (default 1)",
                                 .before = "batch ",
                                 .interleaved = true};

}  // namespace ecbench
