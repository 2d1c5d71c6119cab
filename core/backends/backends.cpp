#include "core/backends/backends.hpp"

#include <algorithm>

#include "core/backends/instances.hpp"
#include "core/base/cpu.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/field/field_data.hpp"

#if ECBENCH_HAS_ASM
#include "core/asm/quad_kernels.hpp"
#include "core/asm/routines.hpp"
#include "core/asm/wide_kernels.hpp"
#endif

namespace ecbench {
namespace {

struct System {
  FieldKind field;
  const char* name;
  const char* description;
};

constexpr System systems[] = {
#define ECBENCH_SYSTEM(field, name, description, ...) {FieldKind::field, name, description},
#include "core/backends/systems.inc"
#undef ECBENCH_SYSTEM
};

bool has_system(FieldKind field, const std::string& name) {
  return std::any_of(std::begin(systems), std::end(systems), [&](const System& system) {
    return system.field == field && system.name == name;
  });
}

/// Empty when the back end can run the curve.
std::optional<Unsupported> why_no_asm([[maybe_unused]] const Curve& curve) {
  const std::string cannot = "the asm back end cannot run: ";
#if ECBENCH_HAS_ASM
  if (!curve.is_binary() && curve.limbs > x86::max_prime_limbs) {
    return Unsupported(cannot + "its primes have at most " +
                       std::to_string(x86::max_prime_limbs * limb_bits) + " bits");
  }
  if (curve.is_binary() ? cpu_features().pclmul : cpu_features().has_mulx_adx()) return {};
  const std::string features = curve.is_binary() ? "PCLMULQDQ" : "BMI2 and ADX";
  return Unsupported(cannot + "this processor has no " + features, features);
#else
  return Unsupported(cannot + "it is written for x86-64", "x86-64");
#endif
}

std::unique_ptr<Group> group_on(const GroupRequest& request, const Routines& routines) {
  return request.tally != nullptr ? counting_group(request, routines)
                                  : called_group(request, routines);
}

#if ECBENCH_HAS_ASM
std::unique_ptr<Group> asm_group(const GroupRequest& request) {
  const Curve& curve = request.curve;
  if (curve.is_binary()) return group_on(request, x86::binary_routines(modulus_of(curve)));
  using namespace x86;
  for (const auto make : {inlined_group<QuadKernel<P256>>, inlined_group<QuadKernel<Secp256k1>>,
                          inlined_group<QuadKernel<Sm2>>, inlined_group<QuadKernel<P224>>,
                          inlined_group<QuadKernel<AnyPrime>>, inlined_group<WideKernel<P384>>,
                          inlined_group<WideKernel<P521>>}) {
    if (auto group = make(request)) return group;
  }
  return group_on(request, x86::prime_routines(curve));
}
#endif

}  // namespace

std::vector<Described> backends() {
  return {
      {"gmp", "Montgomery arithmetic on GMP's mpn functions; prime curves only"},
      {"portable", "C++ on 64-bit limbs, for any processor"},
      {"asm", "x86-64 assembly: BMI2 and ADX for primes of up to 576 bits, PCLMULQDQ for GF(2^m)"}};
}

std::vector<Described> coordinate_systems() {
  std::vector<Described> listed;
  for (const System& system : systems) {
    const bool prime = has_system(FieldKind::prime, system.name);
    const bool binary = has_system(FieldKind::binary, system.name);
    if (prime && system.field == FieldKind::binary) continue;
    const std::string curves = prime && binary ? "All" : prime ? "Prime" : "Binary";
    listed.push_back({system.name, curves + " curves: " + system.description});
  }
  return listed;
}

std::string resolve_backend(const Curve& curve, const std::string& backend) {
  if (backend == "gmp" && curve.is_binary()) {
    throw Unsupported("the gmp back end has no binary fields: GMP has no carry-less product");
  }
  if (backend != "asm" && backend != "auto") return backend;
  const std::optional<Unsupported> obstacle = why_no_asm(curve);
  if (!obstacle) return "asm";
  if (backend == "auto") return "portable";
  throw Unsupported(*obstacle);
}

std::unique_ptr<Group> make_group(const Curve& curve, const std::string& coordinates,
                                  const std::string& backend, Tally* tally) {
  if (!has_system(curve.field, coordinates)) {
    throw Unsupported(coordinates + " coordinates need a " +
                      (curve.is_binary() ? "prime" : "binary") + " curve");
  }
  const GroupRequest request{curve, coordinates, tally};
  const std::string resolved = resolve_backend(curve, backend);
#if ECBENCH_HAS_ASM
  if (resolved == "asm") return asm_group(request);
#endif
  if (resolved == "gmp") return group_on(request, gmp_prime_routines());
  return group_on(request, curve.is_binary() ? portable_binary_routines(modulus_of(curve))
                                             : portable_prime_routines(curve.limbs));
}

}  // namespace ecbench
