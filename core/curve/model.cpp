#include "core/curve/model.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace ecbench {
namespace {

CurveModel one_step_from(const CurveModel& start, const Isomorphism& step) {
  CurveParameters parameters = *start.curve;
  parameters.form_name = step.form_name;
  parameters.coefficients = step.coefficients;
  const ExactPoint g = step.there({parameters.gx, parameters.gy});
  parameters.gx = g.x;
  parameters.gy = g.y;
  CurveModel model{trusted_curve(std::move(parameters), start.curve->n_is_odd_prime), start.steps,
                   start.original};
  model.steps.push_back(step);
  return model;
}

}  // namespace

ExactPoint CurveModel::into(ExactPoint p) const {
  for (const Isomorphism& step : steps) p = p.neutral ? p : step.there(p);
  return p;
}

Point CurveModel::into(const Point& p) const {
  return steps.empty() ? p : plain(*curve, into(exact(*original, p)));
}

Point CurveModel::back(const Point& p) const {
  if (steps.empty() || p.is_infinity()) return p;
  return plain(*original, back(exact(*curve, p)));
}

ExactPoint CurveModel::back(ExactPoint p) const {
  for (auto step = steps.rbegin(); step != steps.rend() && !p.neutral; ++step) p = step->back(p);
  return p;
}

const std::vector<CurveModel>& models_of(const CurvePtr& curve) {
  static std::mutex mutex;
  static std::map<CurvePtr, std::vector<CurveModel>> known;
  const std::lock_guard lock(mutex);
  std::vector<CurveModel>& models = known[curve];
  if (!models.empty()) return models;
  models.push_back({curve});
  for (std::size_t i = 0; i < models.size(); ++i) {
    const CurveModel start = models[i];
    const auto is_new = [&](const std::string& form_name) {
      return std::ranges::none_of(
          models, [&](const CurveModel& m) { return m.curve->form_name == form_name; });
    };
    for (const Neighbour& neighbour : start.curve->form->neighbours) {
      if (!is_new(neighbour.form_name)) continue;
      if (std::optional<Isomorphism> step = neighbour.find(*start.curve)) {
        step->form_name = neighbour.form_name;
        CurveModel model = one_step_from(start, *step);
        if (curve->n % 2 == 0 && !model.curve->form->has_every_point(*model.curve)) continue;
        models.push_back(std::move(model));
      }
    }
  }
  return models;
}

CurveModel model_for(const CurvePtr& curve, const std::string& coordinates) {
  if (coordinates.empty() || curve->form->has_system(coordinates)) return {curve};
  for (const CurveModel& model : models_of(curve)) {
    if (model.curve->form->has_system(coordinates)) return model;
  }
  return {curve};
}

}  // namespace ecbench
