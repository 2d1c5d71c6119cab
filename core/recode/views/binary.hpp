// Radix-2 recodings of one scalar.
#pragma once

#include "core/recode/views/recoding.hpp"

namespace ecbench {

std::unique_ptr<Recoding> binary_recoding();
std::unique_ptr<Recoding> mof_recoding();
std::unique_ptr<Recoding> complementary_recoding();
/// Unsigned w-bit windows at multiples of w.
std::unique_ptr<Recoding> window_recoding(int w);
/// The same windows, each as an odd digit at its lowest set bit (the 2^k-ary method).
std::unique_ptr<Recoding> odd_window_recoding(int w);
std::unique_ptr<Recoding> sliding_window_recoding(int w);
std::unique_ptr<Recoding> booth_recoding(int w);
std::unique_ptr<Recoding> wnaf_recoding(int w, bool plain);
/// With so many odd multiples.
std::unique_ptr<Recoding> fractional_recoding(int points);
std::unique_ptr<Recoding> wmof_recoding(int w);

}  // namespace ecbench
