// Several width-w NAFs under one chain of doublings: the engine of naf, wnaf, interleave and glv.
#pragma once

#include "core/algorithms/multiples.hpp"

namespace ecbench {

inline constexpr int widest_naf = 16;

struct Interleaving {
  int w = 2;   ///< for P; 1 is binary
  int w2 = 2;  ///< for Q
  TableForm form = TableForm::native;
  bool fused = false;
  bool plain_recoder = false;
  bool glv = false;  ///< split each scalar in two halves; needs an affine form
};

std::unique_ptr<Method> interleaved_method(const Context& context, const Interleaving& how);

}  // namespace ecbench
