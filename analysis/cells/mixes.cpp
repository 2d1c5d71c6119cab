#include "analysis/cells/mixes.hpp"

#include <algorithm>

namespace ecbench {

const std::vector<std::string>& mix_names() {
  static const std::vector<std::string> names = {"mostly-0-1", "short", "equal"};
  return names;
}

ScalarsPtr scalars_of_mix(const std::string& name) {
  return std::make_shared<ScalarSource>(ScalarSource{name, 1, (Integer(1) << 64) - 1, {}});
}

std::optional<Mix> mix_of(const ScalarSource* source) {
  if (source == nullptr) return std::nullopt;
  const auto found = std::ranges::find(mix_names(), source->label);
  if (found == mix_names().end()) return std::nullopt;
  return static_cast<Mix>(found - mix_names().begin());
}

}  // namespace ecbench
