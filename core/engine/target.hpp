// Processors other than the host, which a Multiplier hands its operations to.
#pragma once

#include <functional>

#include "core/curve/form.hpp"
#include "core/kernel/methods/driver.hpp"

namespace ecbench {

struct Plan;

/// What some calls took on a target.
struct Meter {
  std::uint64_t cycles = 0, instructions = 0;
  std::array<std::uint64_t, static_cast<std::size_t>(Phase::done)> phase_cycles{};
  std::size_t stack_bytes = 0;  ///< of the deepest
};

/// One method and its Driver, made on a target. Its calls are the Driver's, and throw CheckFailed.
class Guest {
 public:
  virtual ~Guest() = default;

  [[nodiscard]] virtual bool set_up(const PointsIn& bases) = 0;
  [[nodiscard]] virtual bool multiply(const PointsOut& out, const Terms& terms,
                                      const PointsIn& addends) = 0;

  Footprint footprint;         ///< in RAM, so without the constants
  std::size_t code_bytes = 0;  ///< in flash, with them
  std::string compiler;
  Meter meter;  ///< of every call since its reader last cleared it
};

class Target : public Described {
 public:
  using MakeMethod = std::function<Method*(const Context&)>;

  /// The most that a method may hold, and what `auto` takes as its memory limit.
  static constexpr std::size_t most_bytes = 1 << 20, usual_bytes = 128 << 10;

  virtual ~Target() = default;

  /// `backend` with `auto` resolved. Throws Unsupported, also when this machine lacks a tool.
  [[nodiscard]] virtual std::string resolve_backend(const Curve& curve,
                                                    const std::string& backend) const = 0;

  /// Makes there the method that `make` makes in `context`. Throws Unsupported and CheckFailed.
  [[nodiscard]] virtual std::unique_ptr<Guest> load(const Plan& plan, const Context& context,
                                                    const MakeMethod& make) const = 0;

  std::string cycle_source;
};

}  // namespace ecbench
