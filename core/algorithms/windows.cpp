// Unsigned windows.
#include "core/kernel/methods/windows.hpp"
#include "core/algorithms/entry.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {

constexpr int widest = 23;

Algorithm window_algorithm() {
  return {.name = "window",
          .description = "Unsigned fixed window over 2^w - 1 multiples",
          .source = "babenko2021 Alg. 4",
          .parameters = {integer_parameter("w", 1, widest, 4, "window width")},
          .recoding = recoding_by<window_recoding>,
          .method = method_of_width<FixedWindow<false>>};
}

Algorithm odd_window_algorithm() {
  return {.name = "2k-ary",
          .description = "Fixed window over 2^(w-1) odd multiples",
          .source = "wu2025 section 2.2.3",
          .parameters = {integer_parameter("w", 1, widest, 5, "window width")},
          .recoding = recoding_by<odd_window_recoding>,
          .method = method_of_width<FixedWindow<true>>};
}

Algorithm sliding_window_algorithm() {
  return {.name = "sliding-window",
          .description = "Unsigned sliding window over 2^(w-1) odd multiples",
          .source = "wu2025 Alg. 1",
          .parameters = {integer_parameter("w", 1, widest, 5, "window width")},
          .recoding = recoding_by<sliding_window_recoding>,
          .method = method_of_width<SlidingWindow>};
}

}  // namespace ecbench
