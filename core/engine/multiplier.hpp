// An algorithm on a group, from integers and affine points to an affine point. Every command
// multiplies through this one class.
#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/algorithms/algorithm.hpp"
#include "core/kernel/base/tally.hpp"

namespace ecbench {

/// Names are canonical, or `auto`.
struct Request {
  CurvePtr curve;
  AlgorithmSpec algorithm;
  std::string coordinates = "auto";
  std::string backend = "auto";
  Shape shape = Shape::variable_base;
  std::size_t batch = 1;  ///< how many scalars a fixed base is handed at once
  std::size_t memory_limit = std::numeric_limits<std::size_t>::max();
  /// When set, `auto` charges set-up to this many operations; otherwise set-up is free.
  std::optional<std::size_t> uses;
};

/// What a request comes to.
struct Plan {
  AlgorithmSpec algorithm;  ///< with every parameter spelled out
  std::string coordinates;
  std::string backend;
  bool constant_time = false;
  Footprint footprint;
  std::size_t together = 1;  ///< how many scalars of a batch are worked on at once
};

/// Resolves `auto` and sizes the tables, without allocating or building them.
/// Throws Unsupported, also when the footprint is over the request's limit.
Plan plan(const Request& request);

enum class Phase { recode, precompute, check, evaluate, normalize, done };

/// Told as each phase begins. A phase may come more than once in an operation, or not at all.
class PhaseObserver {
 public:
  virtual void enter(Phase phase) = 0;

 protected:
  ~PhaseObserver() = default;
};

/// Scalars are in [0, n) and points are in the subgroup of G. Call only the operation of the
/// request's shape. Operations do not touch the heap. One thread at a time.
class Multiplier {
 public:
  /// Allocates; throws what `plan` throws. With a `tally`, every operation is counted into it.
  explicit Multiplier(const Request& request, Tally* tally = nullptr);
  ~Multiplier();

  [[nodiscard]] const Plan& plan() const;
  [[nodiscard]] const Curve& curve() const;
  [[nodiscard]] const Group& group() const;

  /// Builds what depends on the fixed base alone. The two fixed shapes need it; it may be repeated.
  void set_up(const Point& base);

  /// variable_base: out = kP, plus `addend` when there is one.
  void multiply(Point& out, const Scalar& k, const Point& p, const Point* addend = nullptr);
  /// fixed_base: out[i] = k[i] times the base, plus addends[i] when there are any. Any length.
  void multiply(std::span<Point> out, std::span<const Scalar> k,
                std::span<const Point> addends = {});
  /// double_scalar: out = kP + lQ.
  void multiply(Point& out, const Scalar& k, const Point& p, const Scalar& l, const Point& q);
  /// fixed_double_scalar: out = k times the base + lQ.
  void multiply(Point& out, const Scalar& k, const Scalar& l, const Point& q);

  /// The recoding phase of any shape, alone.
  void recode(const Scalar& k, const Scalar& l);

  /// Of the digits that the main loop consumes for these scalars. Not for timed code.
  [[nodiscard]] Weight weight(const Scalar& k, const Scalar& l) const;

  /// A multiplier for another thread that reads this one's static tables, and must not outlive it.
  [[nodiscard]] std::unique_ptr<Multiplier> worker() const;

  /// Null stops the observing.
  void observe(PhaseObserver* observer);

  /// The tables' memory: to tell which entry a traced step read, or to corrupt one on entering
  /// Phase::check.
  [[nodiscard]] std::vector<std::span<std::byte>> tables() const;

 private:
  struct State;
  friend Plan plan(const Request& request);
  static Plan plan_for(const Request& request);
  explicit Multiplier(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace ecbench
