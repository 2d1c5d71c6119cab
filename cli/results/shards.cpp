#include "cli/results/shards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/results/reader.hpp"
#include "cli/rows/query.hpp"
#include "core/base/errors.hpp"
#include "core/base/integer.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

struct Shard {
  std::string path;
  Document document;
  std::int64_t index = 1, count = 1;

  [[nodiscard]] std::string name() const { return fmt::format("{}/{}", index, count); }
};

Shard read_shard(const std::string& path) {
  Shard shard{path, read_results(path)};
  if (shard.document.tool.fields().empty() && shard.document.config.fields().empty()) {
    throw InputError(path + " does not record its config or shard; merge the shards' JSON files");
  }
  if (!shard.document.complete) {
    throw InputError(path + " is incomplete; finish it with 'ecbench run --resume'");
  }
  const std::string name = shard.document.config.get("shard").text();
  if (name.empty()) return shard;
  try {
    const std::size_t slash = name.find('/');
    shard.count = parse_integer_in(name.substr(slash + 1), 1, INT32_MAX);
    shard.index = parse_integer_in(name.substr(0, slash), 1, shard.count);
  } catch (const InputError&) {
    throw InputError(fmt::format("{}: config.shard: {} is not I/N", path, in_quotes(name)));
  }
  return shard;
}

/// The digest covers what decides the rows, so a config may lie at another path on each machine.
bool same_config(Record a, Record b) {
  if (a.has("digest")) return a.get("digest") == b.get("digest") && a.get("seed") == b.get("seed");
  return a.set(field::shard, {}) == b.set(field::shard, {});
}

void check_same_sweep(const Shard& first, const Shard& other) {
  if (!same_config(first.document.config, other.document.config)) {
    throw InputError(fmt::format("{} and {} come from different configs", first.path, other.path));
  }
  if (first.count != other.count) {
    throw InputError(
        fmt::format("{} is shard {} and {} is shard {}: they split the sweep differently",
                    first.path, first.name(), other.path, other.name()));
  }
  for (const std::string field : {"version", "commit", "compiler", "flags"}) {
    const std::string a = first.document.tool.text(field), b = other.document.tool.text(field);
    if (a == b) continue;
    const std::string message =
        fmt::format("{} and {} come from different builds ({}: {} and {})", first.path, other.path,
                    field, in_quotes(a), in_quotes(b));
    if (field == "version" || field == "commit") throw InputError(message);
    warn(message);
  }
}

void check_no_gap(const std::map<std::int64_t, Shard>& shards) {
  constexpr std::size_t most_named = 10;
  const std::int64_t count = shards.begin()->second.count;
  std::vector<std::string> missing;
  for (std::int64_t index = 1; index <= count && missing.size() < most_named; ++index) {
    if (!shards.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (missing.empty()) return;
  const std::size_t absent = static_cast<std::size_t>(count) - shards.size();
  throw InputError(fmt::format("{} missing: {}{}", count_of(absent, "shard"), join(missing, ", "),
                               absent > most_named ? ", ..." : ""));
}

}  // namespace

Document merge_shards(const std::vector<std::string>& paths) {
  std::map<std::int64_t, Shard> shards;
  for (const std::string& path : paths) {
    Shard shard = read_shard(path);
    if (!shards.empty()) check_same_sweep(shards.begin()->second, shard);
    if (const auto twin = shards.find(shard.index); twin != shards.end()) {
      throw InputError(fmt::format("duplicate shard: {} and {} are both {}", twin->second.path,
                                   path, shard.name()));
    }
    shards.emplace(shard.index, std::move(shard));
  }
  check_no_gap(shards);

  const Document& first = shards.begin()->second.document;
  Document merged{true, first.tool, first.machine, first.config, {}};
  List machines;
  std::unordered_map<std::string, const Shard*> origins;
  for (auto& [index, shard] : shards) {
    const std::string name = shard.name(), cpu = shard.document.machine.get("cpu").text();
    machines.emplace_back(Record(shard.document.machine).set("shard", name));
    for (Row& row : shard.document.results) {
      const auto [origin, added] = origins.emplace(row_name(row), &shard);
      if (!added) {
        throw InputError(fmt::format("duplicate row: '{}' is in {} and in {}", origin->first,
                                     origin->second->path, shard.path));
      }
      if (!row.has(field::machine))
        row.set(field::shard, name).set(field::machine, text_or_null(cpu));
      merged.results.push_back(std::move(row));
    }
  }
  const std::optional<double> cells = merged.config.get("cells").number();
  if (cells && *cells != static_cast<double>(merged.results.size())) {
    throw InputError(
        fmt::format("the shards hold {}, but the sweep has {}: rows are missing or added",
                    count_of(merged.results.size(), "row"), *cells));
  }
  if (!merged.machine.has("shards")) merged.machine.set("shards", std::move(machines));
  merged.config.set("shard", {});
  return merged;
}

}  // namespace ecbench
