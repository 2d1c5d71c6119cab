// From a request to the plan that `auto` stands for.
#include <fmt/format.h>

#include "core/backends/backends.hpp"
#include "core/backends/lanes.hpp"
#include "core/base/errors.hpp"
#include "core/engine/automatic.hpp"
#include "core/engine/automatic_lanes.hpp"
#include "core/engine/target.hpp"

namespace ecbench {
namespace {

Plan plan_in(Request request, const std::string& coordinates) {
  request.coordinates = coordinates;
  if (!request.algorithm.is_auto()) return settle(request);
  Request on_model = request;
  on_model.curve = model_for(request.curve, coordinates, request.formulas).curve;
  if (request.target != nullptr) {
    on_model.backend = "portable";
    on_model.memory_limit = std::min(request.memory_limit, Target::usual_bytes);
  }
  const GroupPtr group =
      choose_group(on_model.curve, coordinates, request.formulas, "auto", nullptr).group;
  request.algorithm = automatic_algorithm(on_model, *group);
  return settle(request);
}

/// On a scalar back end where the request leaves that open.
Plan plan_on_backend(const Request& request) {
  const auto automatic_plan = [&] {
    const std::string fastest = automatic_coordinates(request);
    const std::string& general = request.curve->form->general_system;
    try {
      return plan_in(request, fastest);
    } catch (const Unsupported&) {
      if (fastest == general) throw;
      return plan_in(request, general);
    }
  };
  Plan planned =
      request.coordinates == "auto" ? automatic_plan() : plan_in(request, request.coordinates);
  if (planned.footprint.peak_bytes() <= request.memory_limit) return planned;
  if (request.algorithm.is_auto() && lanes_of(request.backend) == 1) {
    Request leaner = request;
    for (const AlgorithmSpec& spec : leaner_algorithms(request)) {
      leaner.algorithm = spec;
      try {
        return plan_on_backend(leaner);
      } catch (const Unsupported&) {
        continue;
      }
    }
  }
  throw OverLimit(fmt::format("needs {} bytes of memory, over the limit of {} (--max-memory)",
                              planned.footprint.peak_bytes(), request.memory_limit));
}

}  // namespace

Plan plan(const Request& request) {
  const Plan planned = plan_on_backend(request);
  if (request.target != nullptr) {
    if (planned.footprint.peak_bytes() <= Target::most_bytes) return planned;
    throw OverLimit(fmt::format("needs {} bytes of memory, over the {} that {} has",
                                planned.footprint.peak_bytes(), Target::most_bytes,
                                request.target->name));
  }
  const auto lanes = request.backend == "auto" ? faster_lanes(request, planned) : std::nullopt;
  if (!lanes) return planned;
  Request wide = request;
  wide.backend = *lanes;
  try {
    return plan_on_backend(wide);
  } catch (const Unsupported&) {
    return planned;
  }
}

}  // namespace ecbench
