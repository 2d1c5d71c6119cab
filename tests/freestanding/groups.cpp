// Makes the compiler emit every form's groups, for scripts/check-kernel.sh.
#include <new>

#include "core/kernel/formulas/binary/systems.hpp"
#include "core/kernel/formulas/edwards/systems.hpp"
#include "core/kernel/formulas/montgomery/systems.hpp"
#include "core/kernel/formulas/weierstrass/systems.hpp"

namespace ecbench {

template <class... Systems>
const Group* build_each(void* memory, const CurveConstants& curve, const Routines& routines,
                        int wanted) {
  const Group* group = nullptr;
  const auto build = [&]<class G>(SystemEntry<G> /*system*/) {
    if (wanted-- == 0) group = new (memory) G(curve, routines, nullptr);
  };
  (Systems::template each<CalledField<256>>(build), ...);
  return group;
}

template const Group* build_each<weierstrass::Systems, binary::Systems, edwards::Systems,
                                 montgomery::Systems>(void*, const CurveConstants&, const Routines&,
                                                      int);

}  // namespace ecbench
