// Joins a form's coordinate systems with fields. Each file that includes this is a heavy one.
#pragma once

#include "core/backends/backends.hpp"
#include "core/backends/instances.hpp"
#include "core/kernel/formulas/group_over.hpp"
#include "core/lanes/group_over.hpp"

namespace ecbench {

/// Calls `make` with the requested one of `Systems`, over the field F, and the curve's constants.
template <class Systems, class F>
void with_system(const GroupRequest& request, const auto& make) {
  const CurveConstants constants = constants_of(request.curve);
  bool found = false;
  Systems::template each<F>([&](auto system) {
    if (found || request.coordinates != system.name) return;
    found = system.fits == nullptr || system.fits(constants);
    if (found) make(system, constants);
  });
}

template <class Systems, class F>
GroupPtr instantiate(const GroupRequest& request) {
  GroupPtr group;
  with_system<Systems, F>(request, [&]<class G>(System<G>, const CurveConstants& constants) {
    group = std::make_shared<G>(constants, request.routines, request.tally);
  });
  return group;
}

/// The base of a form whose coordinate systems `Systems::each` visits.
template <class Systems, bool has_lanes = true>
class FormOf : public Form {
 public:
  [[nodiscard]] std::vector<Described> systems() const final {
    std::vector<Described> listed;
    Systems::template each<CountingField>([&](auto system) {
      if (system.fits == nullptr) listed.push_back({system.name, system.description});
    });
    return listed;
  }

  [[nodiscard]] GroupPtr group(const GroupRequest& request) const final {
    if (request.tally != nullptr) return instantiate<Systems, CountingField>(request);
    if (GroupPtr inlined = inlined_group(typeid(Systems*), request)) return inlined;
    // Temporaries have the capacity's size, so three keep the stack near what a field needs.
    if (request.curve.field_bits <= 256) return instantiate<Systems, CalledField<256>>(request);
    if (request.curve.field_bits <= 576) return instantiate<Systems, CalledField<576>>(request);
    return instantiate<Systems, CalledField<max_field_bits>>(request);
  }

  [[nodiscard]] std::shared_ptr<const LaneGroup> lane_group(
      [[maybe_unused]] const GroupRequest& request) const final {
    std::shared_ptr<const LaneGroup> group;
    if constexpr (has_lanes) {
      with_system<Systems, LaneField>(
          request, [&]<class G>(System<G>, const CurveConstants& constants) {
            group = std::make_shared<LaneGroupOver<G>>(constants, request.routines);
          });
    }
    return group;
  }
};

}  // namespace ecbench
