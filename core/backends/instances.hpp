// Each form's coordinate systems, joined with fields. The build compiles these for every folder of
// core/kernel/formulas, from called.cpp.in, counting.cpp.in and inlined.cpp.in.
#pragma once

#include <typeindex>

#include "core/backends/mapped_group.hpp"
#include "core/curve/form.hpp"

namespace ecbench {

/// The group of the requested one of `Systems`, over the field F.
template <class Systems, class F>
GroupPtr instantiate(const GroupRequest& request);

/// The same with the request's routines inlined; null unless inlined.inc lists them.
GroupPtr inlined_group(std::type_index pointer_to_systems, const GroupRequest& request);

template <class Systems>
struct CalledGroups {
  /// Over a field that calls the request's routines.
  static GroupPtr scalar(const GroupRequest& request);
  static std::shared_ptr<const LaneGroup> in_lanes(const GroupRequest& request);
};

template <class Systems>
struct CountingGroups {
  static GroupPtr scalar(const GroupRequest& request);
  static std::vector<Described> systems();
  static GroupSource source(const GroupRequest& request);
};

/// The base of a form whose coordinate systems `Systems::each` visits.
template <class Systems>
class FormOf : public Form {
 public:
  [[nodiscard]] std::vector<Described> systems() const final {
    return CountingGroups<Systems>::systems();
  }

  [[nodiscard]] GroupPtr group(const GroupRequest& request) const final {
    if (request.tally != nullptr)
      return with_maps(request, CountingGroups<Systems>::scalar(request));
    const GroupPtr inlined = inlined_group(typeid(Systems*), request);
    return with_maps(request, inlined ? inlined : CalledGroups<Systems>::scalar(request));
  }

  [[nodiscard]] GroupSource group_source(const Curve& curve,
                                         const std::string& system) const final {
    return CountingGroups<Systems>::source({curve, system});
  }

  [[nodiscard]] std::shared_ptr<const LaneGroup> lane_group(
      const GroupRequest& request) const final {
    return CalledGroups<Systems>::in_lanes(request);
  }
};

}  // namespace ecbench
