#include "analysis/baselines/adapter.hpp"

#include <algorithm>
#include <map>

namespace ecbench {
namespace {

struct PlainLibrary {
  using Input = ecbench_input;

  static std::unique_ptr<Input> load(const Input& input) { return std::make_unique<Input>(input); }

  int (*multiply)(const Input&, std::uint8_t*);
};

}  // namespace

Job job_of(const ecbench_task& task) {
  static const std::map<std::string_view, Job> jobs = {
      {"variable-base", Job::variable_base},
      {"fixed-base", Job::fixed_base},
      {"double-scalar", Job::double_scalar},
      {"fixed-double-scalar", Job::fixed_double_scalar},
      {"ecdh", Job::ecdh},
      {"ecdsa-sign", Job::ecdsa_sign},
      {"ecdsa-verify", Job::ecdsa_verify},
      {"multi-scalar", Job::sum},
      {"fixed-multi-scalar", Job::sum},
      {"x-only-ecdh", Job::x_only_ecdh},
      {"eddsa-verify", Job::eddsa_verify}};
  const auto found = jobs.find(task.workload);
  return found != jobs.end() ? found->second : Job::unknown;
}

ContextPtr open_plain(std::span<const PlainCall> calls, const ecbench_task& task,
                      ecbench_notes& notes) {
  const auto found = std::ranges::find_if(calls, [&](const PlainCall& call) {
    return is_curve(task, call.curve) && call.job == job_of(task);
  });
  if (found == calls.end()) return nullptr;
  notes = found->notes;
  return context_of<PlainLibrary>(PlainLibrary{found->run});
}

std::optional<SumSignature> sign_sum(const ecbench_curve& curve, const ecbench_input& input,
                                     const std::uint8_t* sum) {
  // A verifier takes k = digest / s and l = r / s.
  const Integer n = from_big_endian(curve.order, curve.scalar_bytes);
  const Integer r = from_big_endian(sum, curve.field_bytes) % n;
  Integer inverse = from_big_endian(input.l, curve.scalar_bytes);
  if (r == 0 || mpz_invert(inverse.get_mpz_t(), inverse.get_mpz_t(), n.get_mpz_t()) == 0) return {};
  const Integer s = r * inverse % n;
  return SumSignature{from_big_endian(input.k, curve.scalar_bytes) * s % n, r, s};
}

}  // namespace ecbench
