#pragma once

#include "core/kernel/methods/column_method.hpp"
#include "core/kernel/recode/adaptive.hpp"

namespace ecbench {

/// Builds only the windows that an OnlineRecoder chose for the scalars at hand, so Q must be fresh.
class OnlineWindow final : public ColumnMethod {
 public:
  using ColumnMethod::ColumnMethod;

  void recode(const ScalarsIn& k) override {
    ColumnMethod::recode(k);
    used_ = {true, true, true, true, true};  // the single columns
    for (const Code code : std::span(codes_, count_)) used_[magnitude(code)] = true;
  }

  void precompute(std::size_t first, const PointsIn& points) override {
    table_.build(group_, first, points, used_.data());
  }

 private:
  std::array<bool, max_adaptive_points + 1> used_{};
};

}  // namespace ecbench
