#include "core/algorithms/algorithm.hpp"

namespace ecbench {

#define ECBENCH_ALGORITHM(entry) Algorithm entry();
#include "core/algorithms/registry.inc"
#undef ECBENCH_ALGORITHM

static std::span<const Parameter> auto_parameters() {
  static const std::array all{
      flag_parameter("constant-time", false, "take only a path that is constant time")};
  return all;
}

AlgorithmSpec::AlgorithmSpec() : Arguments("auto", auto_parameters()) {}

AlgorithmSpec::AlgorithmSpec(const Algorithm& entry)
    : Arguments(entry.name, entry.parameters, entry.takes_any_parameter), algorithm(&entry) {}

const std::vector<Algorithm>& algorithms() {
  static const std::vector<Algorithm> all = [] {
    std::vector<Algorithm> entries;
#define ECBENCH_ALGORITHM(entry) entries.push_back(entry());
#include "core/algorithms/registry.inc"
#undef ECBENCH_ALGORITHM
    return entries;
  }();
  return all;
}

AlgorithmSpec parse_algorithm(std::string_view text) {
  std::vector<std::string> names = {"auto"};
  for (const Algorithm& algorithm : algorithms()) names.push_back(algorithm.name);
  AlgorithmSpec spec = algorithm_with(owner_name("algorithm", text, names));
  spec.parse_list(text);
  return spec;
}

AlgorithmSpec algorithm_with(std::string_view name,
                             const std::vector<std::pair<std::string, ParameterValue>>& values) {
  const auto found = std::ranges::find(algorithms(), name, &Algorithm::name);
  AlgorithmSpec spec =
      name == "auto" ? AlgorithmSpec() : algorithms().at(found - algorithms().begin());
  for (const auto& [key, value] : values) spec.set(key, value);
  return spec;
}

Shape made_for(const AlgorithmSpec& spec) {
  if (spec.is_auto()) return Shape::variable_base;
  return spec.algorithm->shape_of ? spec.algorithm->shape_of(spec) : spec.algorithm->made_for;
}

AlgorithmSpec complete(AlgorithmSpec spec, const Setting& setting) {
  spec.fill_defaults();
  if (spec.algorithm->choose) spec.algorithm->choose(spec, setting);
  return spec;
}

}  // namespace ecbench
