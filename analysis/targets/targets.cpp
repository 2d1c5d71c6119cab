#include "analysis/targets/targets.hpp"

#include "analysis/targets/cortex_m4.hpp"
#include "core/base/names.hpp"

namespace ecbench {

std::vector<Described> targets() {
  return {{target_name(nullptr), "This machine"}, cortex_m4_target()};
}

const Target* parse_target(std::string_view name) {
  const Target& other = cortex_m4_target();
  return match_name("target", name, {target_name(nullptr), other.name}) == other.name ? &other
                                                                                      : nullptr;
}

}  // namespace ecbench
