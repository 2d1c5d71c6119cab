// An algorithm's digits for given scalars, as a row.
#pragma once

#include <optional>

#include "analysis/result/row.hpp"
#include "core/algorithms/algorithm.hpp"

namespace ecbench {

/// An algorithm's recoding, away from any group.
struct NamedRecoding {
  CurvePtr curve;
  AlgorithmSpec completed;
  std::unique_ptr<Recoding> recoding;
};

/// `curve` may be null, for the algorithm's usual one. Throws InputError, also for `auto`, and
/// Unsupported.
NamedRecoding make_recoding(const AlgorithmSpec& spec, CurvePtr curve);

/// The digits that the recoding's model gives non-negative scalars of any size. Throws NoChain.
DigitRows digits_by_model(const Recoding& recoding, const Integer& k, const Integer& l);

/// As "k = 20 is reduced to 1 modulo n = 19". Empty where each scalar is in [0, modulus).
std::string note_on_reduction(std::span<const Integer> scalars, const Integer& modulus,
                              std::string_view its_name = "n");

struct RecodeRequest {
  AlgorithmSpec algorithm;  ///< as typed; for `rule`, with its file loaded
  CurvePtr curve;           ///< when set, the scalars are reduced modulo its order
  Integer k;
  std::optional<Integer> l;  ///< 0 when a two-scalar algorithm is given none
};

/// The fields `kind`, `algorithm`, `k`, `l`, `length`, `weight`, `joint_weight`, `digits` (an array
/// a scalar, most significant first) and `text`, which is as `100-101`: with `/` between the rows
/// of two scalars, and spaces between digits when any is above 9. Throws InputError, Unsupported.
Row recode_row(const RecodeRequest& request);

}  // namespace ecbench
