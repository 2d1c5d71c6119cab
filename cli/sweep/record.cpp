#include "cli/sweep/record.hpp"

#include <fmt/format.h>

#include "cli/config/digest.hpp"
#include "cli/config/quantities.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// Scalars stay text. Expectations and claims are left out, since the rows repeat them.
Value as_value(const Node& node) {
  if (node.is_null()) return {};
  if (node.is_scalar()) return node.text;
  if (node.is_list()) {
    List items;
    for (const Node& item : node.children) items.push_back(as_value(item));
    return items;
  }
  Record entries;
  for (const Node& entry : node.children) {
    const std::string key = lower_case(entry.key);
    if (key != "expect" && key != "claims") entries.set(entry.key, as_value(entry));
  }
  return entries;
}

Value seed_of(const Node& config, const Overrides& overrides) {
  const Node* node = config.find("seed");
  for (const auto& [key, value] : overrides.values) {
    if (key == "seed") node = &value;
  }
  const std::uint64_t seed = node != nullptr ? node->parse(parse_seed) : MeasureOptions().seed;
  return seed <= (std::uint64_t{1} << 53) ? Value(seed) : Value(std::to_string(seed));
}

}  // namespace

Record config_record(const std::vector<Node>& configs, const Overrides& overrides,
                     const std::optional<std::string>& filter, const std::vector<Unit>& units) {
  std::uint64_t sum = digest("");
  std::size_t cells = 0;
  for (const Unit& unit : units) {
    for (const Job* job : unit.jobs) {
      sum = digest(fmt::format("{} {} {}", job->id, job->options_digest, job->inputs_digest), sum);
    }
    cells += unit.jobs.size();
  }
  List documents;
  for (const Node& config : configs) {
    if (config.file) documents.push_back(as_value(config));
    if (const Node* expect = config.find("expect")) sum = digest(flattened(*expect), sum);
  }
  Record flags;
  for (const auto& [key, value] : overrides.values) flags.set(key, as_value(value));
  if (overrides.quick) flags.set("quick", true);
  if (overrides.leak) flags.set("method", overrides.leak);
  if (filter) flags.set("filter", *filter);

  const Node* name = configs.size() == 1 ? configs[0].find("name") : nullptr;
  Record record;
  record.set("name", name != nullptr ? as_value(*name) : Value());
  record.set("seed", seed_of(configs[0], overrides));
  record.set("digest", fmt::format("{:016x}", sum)).set("cells", cells).set("shard", Value());
  return record.set("documents", std::move(documents)).set("flags", std::move(flags));
}

}  // namespace ecbench
