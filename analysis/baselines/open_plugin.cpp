#include "analysis/baselines/open_plugin.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace ecbench {

OpenPlugin::OpenPlugin(const Baseline& baseline, const Curve& curve, int workload,
                       std::size_t batch)
    : code_(baseline.code()), name_(curve.name) {
  constexpr std::size_t largest_batch = 1024;
  if (code_.multiply_batch != nullptr) unit_ = std::min(batch, largest_batch);
  describe(curve);
  ecbench_notes said{};
  context_ = plugin_->open(&curve_, static_cast<ecbench_workload>(workload), &said);
  if (context_ == nullptr) {
    throw Unsupported(said.reason != nullptr ? said.reason : "it lacks this curve or workload");
  }
  if (said.call != nullptr) call = said.call;
  if (unit_ > 1) call.append(call.empty() ? "" : "; ").append(code_.batch_call);
  if (said.extra_work != nullptr) extra_work = said.extra_work;
  constant_time = said.constant_time != 0;
}

OpenPlugin::~OpenPlugin() {
  if (plugin_->close != nullptr) plugin_->close(context_);
}

void OpenPlugin::describe(const Curve& curve) {
  const Integer& modulus = curve.field->modulus;
  const auto keep = [&](const Integer& value, std::size_t size) {
    return numbers_.emplace_back(big_endian(value, size)).data();
  };
  curve_.name = name_.c_str();
  curve_.binary = curve.field->characteristic == 2 ? 1 : 0;
  curve_.field_bytes = curve.field_bytes();
  curve_.scalar_bytes = (curve.order_bits + 7) / 8;
  curve_.modulus_bytes = (bit_length(modulus) + 7) / 8;
  curve_.modulus = keep(modulus, curve_.modulus_bytes);
  curve_.a = keep(curve.coefficients[0], curve_.field_bytes);
  curve_.b = keep(curve.coefficients[1], curve_.field_bytes);
  curve_.generator = numbers_.emplace_back(point_bytes(curve.generator, curve_.field_bytes)).data();
  curve_.order = keep(curve.n, curve_.scalar_bytes);
  curve_.cofactor = keep(curve.h, curve_.field_bytes);
}

}  // namespace ecbench
