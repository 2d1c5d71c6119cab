#include "analysis/measure/workload.hpp"

#include <algorithm>

#include "core/base/names.hpp"
#include "core/engine/primitive.hpp"

namespace ecbench {

const std::vector<WorkloadInfo>& workloads() {
  static const std::vector<WorkloadInfo> all = {
      {Workload::variable_base, "variable-base",
       "kP with a fresh k and P; any table is built inside the operation", Shape::variable_base},
      {Workload::fixed_base, "fixed-base",
       "kG from a table that is built once; a batch of scalars is handed over together",
       Shape::fixed_base},
      {Workload::double_scalar, "double-scalar", "kP + lQ, all four fresh", Shape::double_scalar},
      {Workload::fixed_double_scalar, "fixed-double-scalar",
       "kG + lQ; what depends on G alone is built once", Shape::fixed_double_scalar},
      {Workload::ecdh, "ecdh", "Check a peer's point and derive the shared x",
       Shape::variable_base},
      {Workload::ecdsa_verify, "ecdsa-verify", "Verify a signature on a digest",
       Shape::fixed_double_scalar},
      {Workload::elgamal_encrypt, "elgamal-encrypt",
       "Encrypt one message, with a table each for G and the public key", Shape::fixed_base},
      {Workload::elgamal_decrypt, "elgamal-decrypt", "Decrypt one message", Shape::variable_base},
      {Workload::field, "field", "One field operation", std::nullopt},
      {Workload::point, "point", "One point operation", std::nullopt},
      {Workload::recode, "recode", "An algorithm's recoding of its scalars", std::nullopt},
  };
  return all;
}

const WorkloadInfo& info(Workload workload) {
  return workloads()[static_cast<std::size_t>(workload)];
}

Workload parse_workload(std::string_view name) {
  std::vector<std::string> names;
  for (const WorkloadInfo& entry : workloads()) names.push_back(entry.name);
  const auto found = std::ranges::find(names, match_name("workload", name, names));
  return static_cast<Workload>(found - names.begin());
}

Workload workload_of(Shape shape) {
  return std::ranges::find(workloads(), std::optional(shape), &WorkloadInfo::shape)->workload;
}

std::vector<std::string> operation_names(Workload workload) {
  std::vector<std::string> names;
  if (!is_primitive(workload)) return names;
  for (const Described& entry :
       workload == Workload::field ? field_operations() : point_operations()) {
    names.push_back(entry.name);
  }
  return names;
}

bool can_run(const AlgorithmSpec& algorithm, Workload workload) {
  if (is_primitive(workload)) return false;
  const std::optional<Shape> shape = info(workload).shape;
  return !shape || made_for(algorithm).terms <= shape->terms;
}

}  // namespace ecbench
