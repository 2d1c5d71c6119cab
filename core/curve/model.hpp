// One group on curves of several forms.
#pragma once

#include "core/curve/form.hpp"

namespace ecbench {

/// A curve that holds the group of another, with the image of its G as generator.
struct CurveModel {
  CurvePtr curve;
  /// The steps that lead here from the other curve. A curve is its own model, by no step.
  std::vector<Isomorphism> steps;
  CurvePtr original = curve;

  /// Both are on GMP integers, and so not for timed code.
  [[nodiscard]] Point into(const Point& p) const;
  [[nodiscard]] Point back(const Point& p) const;
  [[nodiscard]] ExactPoint into(ExactPoint p) const;
};

/// `curve` itself, and then a model in each other form that has one, nearest first.
const std::vector<CurveModel>& models_of(const CurvePtr& curve);

/// The first of them whose form has this coordinate system; `curve` itself when none has.
CurveModel model_for(const CurvePtr& curve, const std::string& coordinates);

}  // namespace ecbench
