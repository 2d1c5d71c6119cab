// What the built-in baselines share.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "analysis/baselines/baseline.hpp"
#include "analysis/baselines/bytes.hpp"
#include "core/base/errors.hpp"
#include "ecbench/plugin.h"

namespace ecbench {

/// Each is defined only where its library was found at build time.
BaselineCode openssl_code();
const ecbench_plugin* secp256k1_plugin();
const ecbench_plugin* nettle_plugin();

/// The plug-in of a class with an `Input` type, a constructor that may throw Unsupported, and the
/// members `load` (null declines), `multiply` and, if it has tables to build, `set_up`.
template <class Library>
ecbench_plugin plugin_of(const char* name, const char* version) {
  using Input = typename Library::Input;
  ecbench_plugin plugin{ECBENCH_PLUGIN_VERSION, name, version};
  plugin.open = [](const ecbench_curve* curve, ecbench_workload workload,
                   ecbench_notes* notes) -> void* {
    static thread_local std::string reason;
    try {
      return new Library(*curve, workload, *notes);
    } catch (const Unsupported& error) {
      notes->reason = (reason = error.what()).c_str();
      return nullptr;
    }
  };
  plugin.close = [](void* self) { delete static_cast<Library*>(self); };
  plugin.load = [](void* self, const ecbench_input* input) -> void* {
    return static_cast<Library*>(self)->load(*input).release();
  };
  plugin.unload = [](void*, void* loaded) { delete static_cast<Input*>(loaded); };
  plugin.multiply = [](void* self, const void* input, std::uint8_t* out) -> int {
    return static_cast<Library*>(self)->multiply(*static_cast<const Input*>(input), out);
  };
  if constexpr (requires(Library& library) { library.set_up(); }) {
    plugin.set_up = [](void* self) -> int { return static_cast<Library*>(self)->set_up(); };
  }
  return plugin;
}

/// Whether `curve` has the parameters of the built-in curve `name`, whatever it calls itself.
bool is_named_curve(const ecbench_curve& curve, std::string_view name);

/// An ECDSA signature whose verification computes a given kG + lQ. Some libraries offer their
/// fastest code for that sum in no other way.
struct SumSignature {
  Integer digest, r, s;
};

/// `sum` is the point kG + lQ. Nothing when l or the sum's x is zero mod n.
std::optional<SumSignature> sign_sum(const ecbench_curve& curve, const ecbench_input& input,
                                     const std::uint8_t* sum);

}  // namespace ecbench
