// Processors other than the host, which a Multiplier hands its operations to.
#pragma once

#include "core/engine/executor.hpp"

namespace ecbench {

/// What some calls took on a target.
struct Meter {
  std::uint64_t cycles = 0, instructions = 0;
  std::array<std::uint64_t, static_cast<std::size_t>(Phase::done)> phase_cycles{};
  std::size_t stack_bytes = 0;  ///< of the deepest
};

/// One method and its Driver, made on a target. Its calls throw CheckFailed, and its footprint is
/// that in RAM, so without the constants.
class Guest : public Executor {
 public:
  std::size_t code_bytes = 0;  ///< in flash, with them
  std::string compiler;
  Meter meter;  ///< of every call since its reader last cleared it
};

class Target : public Described {
 public:
  /// The most that a method may hold.
  static constexpr std::size_t most_bytes = 1 << 20;

  virtual ~Target() = default;

  /// `backend` with `auto` resolved. Throws Unsupported, also when this machine lacks a tool.
  [[nodiscard]] virtual std::string resolve_backend(const Curve& curve,
                                                    const std::string& backend) const = 0;

  /// Makes the plan's groups and method there. Throws Unsupported and CheckFailed.
  [[nodiscard]] virtual std::unique_ptr<Guest> load(const Workplace& place) const = 0;

  std::string cycle_source;
};

}  // namespace ecbench
