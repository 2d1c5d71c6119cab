// What the built-in baselines share.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "analysis/baselines/baseline.hpp"
#include "analysis/baselines/bytes.hpp"
#include "core/base/errors.hpp"
#include "ecbench/plugin.h"

namespace ecbench {

/// Each is defined only where its library was found at build time.
BaselineCode openssl_code();
BaselineCode secp256k1_code();
BaselineCode nettle_code();
BaselineCode sodium_code();
BaselineCode decaf_code();

/// The workloads of plugin.h. `sum` stands for both of those with many terms.
enum class Job {
  variable_base,
  fixed_base,
  double_scalar,
  fixed_double_scalar,
  ecdh,
  ecdsa_sign,
  ecdsa_verify,
  sum,
  x_only_ecdh,
  eddsa_verify,
  unknown
};

Job job_of(const ecbench_task& task);

inline bool is_curve(const ecbench_task& task, std::string_view name) {
  return task.known_as == name;
}

/// Writes a verification's answer.
inline int verdict(bool holds, std::uint8_t* out) {
  *out = holds ? 1 : 0;
  return ECBENCH_OK;
}

/// A library, opened for one task.
class LibraryContext {
 public:
  virtual ~LibraryContext() = default;
  virtual int set_up() = 0;
  virtual void* load(const ecbench_input& input) = 0;
  virtual void unload(void* input) = 0;
  virtual int multiply(const void* input, std::uint8_t* out) = 0;
  virtual int multiply_batch(const void* const* inputs, std::size_t count, std::uint8_t* out) = 0;
};

using ContextPtr = std::unique_ptr<LibraryContext>;

/// The context of a class with an `Input` type, a constructor that may throw Unsupported, and the
/// members `load` (null declines), `multiply`, and perhaps `set_up` and `multiply_batch`.
template <class Library, class... Arguments>
ContextPtr context_of(Arguments&&... arguments) {
  using Input = typename Library::Input;
  struct Adapted final : LibraryContext {
    explicit Adapted(Arguments&&... given) : library(std::forward<Arguments>(given)...) {}

    int set_up() override {
      if constexpr (requires(Library& any) { any.set_up(); }) return library.set_up();
      return ECBENCH_OK;
    }
    void* load(const ecbench_input& input) override { return library.load(input).release(); }
    void unload(void* input) override { delete static_cast<Input*>(input); }
    int multiply(const void* input, std::uint8_t* out) override {
      return library.multiply(*static_cast<const Input*>(input), out);
    }
    int multiply_batch([[maybe_unused]] const void* const* inputs,
                       [[maybe_unused]] std::size_t count,
                       [[maybe_unused]] std::uint8_t* out) override {
      if constexpr (requires { &Library::multiply_batch; }) {
        return library.multiply_batch(inputs, count, out);
      }
      return ECBENCH_ERROR;
    }

    Library library;
  };
  return std::make_unique<Adapted>(std::forward<Arguments>(arguments)...);
}

/// A call that takes its input's bytes as they come.
struct PlainCall {
  const char* curve;
  Job job;
  ecbench_notes notes;
  int (*run)(const ecbench_input& input, std::uint8_t* out);
};

/// Null when none of `calls` is for this task.
ContextPtr open_plain(std::span<const PlainCall> calls, const ecbench_task& task,
                      ecbench_notes& notes);

/// The plug-in whose contexts come from `open`, which throws Unsupported. With `builds_tables` it
/// has a set-up, and with `batch_call` it takes batches.
template <ContextPtr (*open)(const ecbench_task&, ecbench_notes&)>
BaselineCode code_of(const char* name, const char* version, bool builds_tables = false,
                     const char* batch_call = nullptr) {
  using Self = LibraryContext*;
  static ecbench_plugin plugin{ECBENCH_PLUGIN_VERSION, name, version};
  plugin.close = [](void* self) { delete static_cast<Self>(self); };
  plugin.load = [](void* self, const ecbench_input* in) {
    return static_cast<Self>(self)->load(*in);
  };
  plugin.unload = [](void* self, void* in) { static_cast<Self>(self)->unload(in); };
  plugin.multiply = [](void* self, const void* in, std::uint8_t* out) {
    return static_cast<Self>(self)->multiply(in, out);
  };
  if (builds_tables) plugin.set_up = [](void* self) { return static_cast<Self>(self)->set_up(); };
  BaselineCode code{.plugin = &plugin, .batch_call = batch_call};
  code.open_task = [](const ecbench_task* task, ecbench_notes* notes) -> void* {
    static thread_local std::string reason;
    try {
      return open(*task, *notes).release();
    } catch (const Unsupported& error) {
      notes->reason = (reason = error.what()).c_str();
      return nullptr;
    }
  };
  if (batch_call == nullptr) return code;
  code.multiply_batch = [](void* self, const void* const* in, std::size_t count,
                           std::uint8_t* out) {
    return static_cast<Self>(self)->multiply_batch(in, count, out);
  };
  return code;
}

/// An ECDSA signature whose verification computes a given kG + lQ. Some libraries offer their
/// fastest code for that sum in no other way.
struct SumSignature {
  Integer digest, r, s;
};

/// `sum` is the point kG + lQ. Nothing when l or the sum's x is zero mod n.
std::optional<SumSignature> sign_sum(const ecbench_curve& curve, const ecbench_input& input,
                                     const std::uint8_t* sum);

}  // namespace ecbench
