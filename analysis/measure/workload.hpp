// What one operation of a benchmark is.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/algorithms/algorithm.hpp"

namespace ecbench {

enum class Workload {
  variable_base,
  fixed_base,
  double_scalar,
  fixed_double_scalar,
  ecdh,
  ecdsa_verify,
  elgamal_encrypt,
  elgamal_decrypt,
  field,
  point,
  recode,
};

struct WorkloadInfo {
  Workload workload;
  std::string name;
  std::string description;
  /// The multiplication inside it. `recode` takes its algorithm's; `field` and `point` have none.
  std::optional<Shape> shape;
};

/// In the order of the enumeration.
const std::vector<WorkloadInfo>& workloads();
const WorkloadInfo& info(Workload workload);

/// In any letter case. Throws InputError.
Workload parse_workload(std::string_view name);

Workload workload_of(Shape shape);

/// One of the four workloads that baselines run.
constexpr bool is_multiplication(Workload w) { return w <= Workload::fixed_double_scalar; }
/// Has the `message_bytes` and `block_bytes` axes.
constexpr bool is_elgamal(Workload w) {
  return w == Workload::elgamal_encrypt || w == Workload::elgamal_decrypt;
}
/// Has the `operations` axis, and no algorithm.
constexpr bool is_primitive(Workload w) { return w == Workload::field || w == Workload::point; }

/// The names on the `operations` axis; none unless the workload is a primitive.
std::vector<std::string> operation_names(Workload workload);

/// False for the primitives, and for a two-scalar algorithm where there is one scalar.
bool can_run(const AlgorithmSpec& algorithm, Workload workload);

}  // namespace ecbench
