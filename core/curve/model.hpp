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
  [[nodiscard]] ExactPoint back(ExactPoint p) const;
};

/// The curve, and a point of it, as its user writes them.
inline const CurvePtr& as_written(const CurvePtr& curve) {
  return curve->written ? curve->written->original : curve;
}
inline ExactPoint as_written(const Curve& curve, const Point& p) {
  return curve.written ? curve.written->back(exact(curve, p)) : exact(curve, p);
}

/// `curve` itself, and then a model in each other form that has one, nearest first.
const std::vector<CurveModel>& models_of(const CurvePtr& curve);

/// The first of them whose form has this coordinate system; `curve` itself when none has.
CurveModel model_for(const CurvePtr& curve, const std::string& coordinates);

}  // namespace ecbench
