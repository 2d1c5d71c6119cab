// The cross product of a benchmark, regularity or network experiment.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "cli/base/text.hpp"
#include "cli/config/digest.hpp"
#include "cli/config/experiment.hpp"
#include "cli/config/measure_options.hpp"
#include "cli/config/quantities.hpp"
#include "cli/config/scalar_source.hpp"
#include "core/backends/backends.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

template <class Entries>
std::vector<std::string> names_of(const Entries& entries) {
  std::vector<std::string> names;
  for (const auto& entry : entries) names.push_back(entry.name);
  return names;
}

std::vector<std::string> names_or_auto(const Experiment& experiment, std::string_view key,
                                       std::string_view what, const std::vector<Described>& all) {
  if (experiment.find(key) == nullptr) return {"auto"};
  return experiment.names(key, what, names_of(all), {"auto"});
}

std::vector<BaselinePtr> read_baselines(const Node* axis) {
  std::vector<BaselinePtr> baselines;
  if (axis == nullptr) return baselines;
  for (const Node& node : axis->values()) {
    if (is_all(node)) {
      std::ranges::copy(builtin_baselines(), std::back_inserter(baselines));
      continue;
    }
    baselines.push_back(node.parse([&](const std::string& text) {
      return find_baseline(is_plugin_path(text) ? node.resolve(text) : text);
    }));
  }
  std::map<std::string, const Baseline*> by_name;
  for (const BaselinePtr& baseline : baselines) {
    const Baseline& first =
        *by_name.emplace(lower_case(baseline->name), baseline.get()).first->second;
    if (first.path == baseline->path) continue;
    const auto place = [](const Baseline& one) {
      return one.path.empty() ? "the built-in baseline" : one.path;
    };
    axis->fail(
        fmt::format("{} and {} both have the name {}, so their rows would share an id; change one "
                    "plug-in's `name`, or compare two plug-ins with `ecbench ab`",
                    place(first), place(*baseline), in_quotes(baseline->name)));
  }
  return baselines;
}

/// A message is bytes, not text.
std::shared_ptr<const std::string> read_message(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw InputError(fmt::format("cannot read {}: {}", path, error.message()));
  if (size > Cell::most_message_bytes) {
    throw InputError(path + " is larger than the limit of " + size_text(Cell::most_message_bytes));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw InputError("cannot read " + path);
  }
  return std::make_shared<const std::string>(std::move(bytes));
}

/// Multiplies a list of cells by one axis after another. Each axis applies only to the cells that
/// have it, and the size is checked before each step.
class Product {
 public:
  Product(const Experiment& experiment, Cell first)
      : experiment_(experiment), cells_{std::move(first)} {}

  /// Returns whether any cell has the axis.
  template <class T, class Applies, class Set>
  bool times(const std::vector<T>& values, Applies applies, Set set) {
    const auto affected = static_cast<double>(std::ranges::count_if(cells_, applies));
    experiment_.check_size(static_cast<double>(cells_.size()) +
                           affected * (static_cast<double>(values.size()) - 1));
    std::vector<Cell> next;
    for (Cell& cell : cells_) {
      if (!applies(cell)) {
        next.push_back(std::move(cell));
        continue;
      }
      for (const T& value : values) set(next.emplace_back(cell), value);
    }
    cells_ = std::move(next);
    return affected > 0;
  }

  /// The same for a member of Cell, with a warning when `key` is set for nothing.
  template <class T, class Applies>
  void axis(const std::string& key, T Cell::* member, const std::vector<T>& values,
            Applies applies) {
    if (times(values, applies, [&](Cell& cell, const T& value) { cell.*member = value; })) return;
    experiment_.warn_unused({key}, "no cell of this experiment has that axis");
  }

  std::vector<Cell>& cells() { return cells_; }

 private:
  const Experiment& experiment_;
  std::vector<Cell> cells_;
};

bool always(const Cell&) { return true; }

std::vector<Workload> read_workloads(const Experiment& experiment) {
  std::vector<Workload> listed;
  if (experiment.find("workloads") != nullptr) {
    for (const std::string& name :
         experiment.names("workloads", "workload", names_of(workloads()))) {
      listed.push_back(parse_workload(name));
    }
  }
  if (experiment.kind() == "network") return {Workload::elgamal_encrypt};
  return listed;
}

std::vector<std::string> read_operations(const Experiment& experiment,
                                         const std::vector<Workload>& listed) {
  std::vector<std::string> valid;
  const bool any_listed = std::ranges::any_of(listed, is_primitive);
  for (const Workload workload : {Workload::field, Workload::point}) {
    if (any_listed && std::ranges::count(listed, workload) == 0) continue;
    for (const std::string& name : operation_names(workload)) {
      if (std::ranges::count(valid, name) == 0) valid.push_back(name);
    }
  }
  if (experiment.find("operations") == nullptr) return valid;
  return experiment.names("operations", "operation", valid);
}

/// Each pair of a workload and what runs it: an algorithm, a baseline or an operation.
std::vector<Cell> read_contestants(const Experiment& experiment) {
  std::vector<Workload> listed = read_workloads(experiment);
  const std::vector<AlgorithmSpec> specs = experiment.algorithms();
  const std::vector<BaselinePtr> baselines = read_baselines(experiment.find("baselines"));
  const std::vector<std::string> operations = read_operations(experiment, listed);
  const bool own_workloads = listed.empty();
  if (own_workloads) {
    for (const AlgorithmSpec& spec : specs) {
      const Workload workload = workload_of(made_for(spec));
      if (std::ranges::count(listed, workload) == 0) listed.push_back(workload);
    }
    if (listed.empty()) listed = {Workload::variable_base};
  }

  std::vector<Cell> cells;
  for (const Workload workload : listed) {
    const std::vector<std::string> own_operations = operation_names(workload);
    for (const std::string& operation : operations) {
      if (std::ranges::count(own_operations, operation) == 0) continue;
      cells.push_back({.workload = workload, .operation = operation});
    }
    if (is_primitive(workload)) continue;
    for (const AlgorithmSpec& spec : specs) {
      if (own_workloads && workload != workload_of(made_for(spec))) continue;
      cells.push_back({.workload = workload, .algorithm = spec});
    }
    for (const BaselinePtr& baseline : baselines) {
      cells.push_back({.workload = workload, .baseline = baseline});
    }
    experiment.check_size(static_cast<double>(cells.size()));
  }
  if (std::ranges::none_of(listed, is_primitive)) {
    experiment.warn_unused({"operations"}, "it belongs to the field and point workloads");
  }
  return cells;
}

void multiply_by_inputs(const Experiment& experiment, Product& product) {
  product.axis("batch", &Cell::batch, experiment.integers("batch", 1, 1, Cell::most_batch),
               [](const Cell& cell) { return cell.workload == Workload::fixed_base; });

  const auto has_message = [](const Cell& cell) { return is_elgamal(cell.workload); };
  std::vector<std::size_t> lengths =
      experiment.integers("message_bytes", Cell().message_bytes, 0, Cell::most_message_bytes);
  if (const Node* file = experiment.find("message_file")) {
    const auto message =
        file->parse([&](const std::string& path) { return read_message(file->resolve(path)); });
    experiment.warn_unused({"message_bytes"}, "message_file sets the length");
    lengths = {message->size()};
    product.axis("message_file", &Cell::message, std::vector{message}, has_message);
  }
  product.axis("message_bytes", &Cell::message_bytes, lengths, has_message);
  product.axis("block_bytes", &Cell::block_bytes,
               experiment.integers("block_bytes", 0, 1, max_field_bits / 8), has_message);
}

std::vector<Cell> read_cells(const Experiment& experiment, CurveCache& cache) {
  const CellKind kind = experiment.kind() == "benchmark"    ? CellKind::benchmark
                        : experiment.kind() == "regularity" ? CellKind::regularity
                                                            : CellKind::network;
  Product product(experiment, {.kind = kind, .experiment = experiment.name()});
  const Node* curves = experiment.find("curves");
  product.axis("curves", &Cell::curve,
               curves != nullptr ? cache.load(*curves) : std::vector{named_curve("P-256")}, always);
  if (const Node* scalars = experiment.find("scalars")) {
    product.times(
        read_scalar_choices(*scalars), always,
        [](Cell& cell, const ScalarChoice& choice) { cell.scalars = choice(*cell.curve); });
  }
  product.times(read_contestants(experiment), always, [](Cell& cell, const Cell& contestant) {
    cell.workload = contestant.workload;
    cell.algorithm = contestant.algorithm;
    cell.baseline = contestant.baseline;
    cell.operation = contestant.operation;
  });
  multiply_by_inputs(experiment, product);
  product.axis("coordinates", &Cell::coordinates,
               names_or_auto(experiment, "coordinates", "coordinates", coordinate_systems()),
               [](const Cell& cell) { return !cell.baseline && cell.workload != Workload::field; });
  product.axis("backends", &Cell::backend,
               names_or_auto(experiment, "backends", "back end", backends()),
               [](const Cell& cell) { return !cell.baseline; });
  for (Cell& cell : product.cells()) cell = normalized(std::move(cell));
  return std::move(product.cells());
}

/// Digests of what many cells share, each made once.
class InputDigests {
 public:
  std::uint64_t of(const Cell& cell, const Experiment& experiment) {
    std::uint64_t sum = once(cell.curve.get(), [&] { return digest(*cell.curve); });
    sum += once(cell.message.get(), [&] { return digest(*cell.message); });
    sum += once(cell.algorithm.rule.get(), [&] { return experiment.rule_digest(cell.algorithm); });
    sum += once(cell.baseline.get(), [&]() -> std::uint64_t {
      if (cell.baseline->path.empty()) return 0;
      std::ifstream file(cell.baseline->path, std::ios::binary);
      return digest(std::string(std::istreambuf_iterator<char>(file), {}));
    });
    return sum + once(cell.scalars.get(), [&] {
             std::uint64_t all = digest(to_hex(cell.scalars->least) + to_hex(cell.scalars->most));
             for (const Integer& k : cell.scalars->values) all = digest(to_hex(k), all);
             return all;
           });
  }

 private:
  template <class Make>
  std::uint64_t once(const void* object, Make make) {
    if (object == nullptr) return 0;
    const auto found = known_.find(object);
    return found != known_.end() ? found->second : known_[object] = make();
  }

  std::map<const void*, std::uint64_t> known_;
};

}  // namespace

std::vector<Job> measured_jobs(const Experiment& experiment, CurveCache& curves) {
  std::vector<Cell> cells = read_cells(experiment, curves);
  if (cells.empty()) experiment.origin()->fail("the experiment has no algorithm and no baseline");
  const auto options =
      std::make_shared<const MeasureOptions>(read_measure_options(experiment, cells));
  const std::uint64_t options_digest = digest(*options);
  InputDigests inputs;
  std::vector<Job> jobs;
  jobs.reserve(cells.size());
  for (Cell& cell : cells) {
    cell.options = options;
    Job& job = jobs.emplace_back(Job{.id = cell_id(cell),
                                     .options_digest = options_digest,
                                     .inputs_digest = inputs.of(cell, experiment),
                                     .origin = experiment.origin()});
    job.cell = std::move(cell);
  }
  return jobs;
}

}  // namespace ecbench
