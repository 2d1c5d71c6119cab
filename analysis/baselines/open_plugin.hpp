#pragma once

#include <deque>

#include "analysis/baselines/baseline.hpp"
#include "analysis/baselines/bytes.hpp"
#include "core/curve/curve.hpp"
#include "ecbench/plugin.h"

namespace ecbench {

/// A baseline's context for one curve and workload.
class OpenPlugin {
 public:
  /// `workload` is an `ecbench_workload`. Throws Unsupported.
  OpenPlugin(const Baseline& baseline, const Curve& curve, int workload, std::size_t batch);
  OpenPlugin(const OpenPlugin&) = delete;
  OpenPlugin& operator=(const OpenPlugin&) = delete;
  ~OpenPlugin();

  /// What it says of the call that is timed. Either text may be empty.
  std::string call, extra_work;
  bool constant_time = false;

 protected:
  BaselineCode code_;
  const ecbench_plugin* plugin_ = code_.plugin;
  std::size_t unit_ = 1;  ///< inputs in a call; above 1, the call is `multiply_batch`
  ecbench_curve curve_{};
  void* context_ = nullptr;

 private:
  void describe(const Curve& curve);

  std::string name_;
  std::deque<Bytes> numbers_;
};

}  // namespace ecbench
