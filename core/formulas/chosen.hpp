// What the engine needs of coordinates that have parameters, or are a folder.
#pragma once

#include <memory>
#include <string>

#include "core/curve/model.hpp"

namespace ecbench {

namespace formulas {
struct Choice;
}

/// Null for a compiled system as it is.
using FormulaChoice = std::shared_ptr<const formulas::Choice>;

/// Coordinates as they were asked for.
struct CoordinateSpec {
  std::string text;  ///< the canonical spelling
  FormulaChoice formulas;
};

/// Coordinates on a curve.
struct ChosenGroup {
  GroupPtr group;
  std::string coordinates;  ///< with the formulas of a folder spelled out
  bool interpreted = false;
};

/// `model_for` and `make_group`, for coordinates with or without a choice. They throw Unsupported,
/// and CheckFailed for a wrong formula.
CurveModel model_for(const CurvePtr& curve, const std::string& coordinates,
                     const FormulaChoice& choice);
ChosenGroup choose_group(const CurvePtr& model, const std::string& coordinates,
                         const FormulaChoice& choice, const std::string& backend, Tally* tally);

/// Where the relative paths of a choice start, and all that was read from them.
std::string start_of(const FormulaChoice& choice);
std::string contents_of(const FormulaChoice& choice);

}  // namespace ecbench
