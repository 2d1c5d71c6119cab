#include "analysis/advice/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "analysis/figures/field_speed.hpp"
#include "analysis/host/clock.hpp"
#include "analysis/stats/interval.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

using Specs = std::vector<AlgorithmSpec>;

/// Each of `specs` as it is, and with each of the values.
Specs extended(const Specs& specs, const std::string& key,
               const std::vector<ParameterValue>& values) {
  Specs all = specs;
  for (const AlgorithmSpec& spec : specs) {
    for (const ParameterValue& value : values) all.emplace_back(spec).set(key, value);
  }
  return all;
}

/// Every small value, and every eighth of the larger ones.
std::vector<ParameterValue> searched_integers(const Parameter& parameter) {
  std::vector<ParameterValue> values;
  if (parameter.type != Parameter::Type::integer) return values;
  for (int i = parameter.least; i <= std::min(parameter.most, 256); i += i < 32 ? 1 : 8)
    values.emplace_back(i);
  return values;
}

std::string key_of(const Candidate& candidate) { return cell_id(candidate.cell); }

/// The cell whose inputs serve every shape.
Cell estimating_cell(Cell cell) {
  auto options = std::make_shared<MeasureOptions>(*cell.options);
  options->time = false;
  options->count_samples = 256;
  cell.options = options;
  cell.workload = workload_of(Shape::double_scalar);
  return cell;
}

}  // namespace

Catalogue::Catalogue(const Question& question, Cell blank)
    : question_(question), blank_(std::move(blank)) {}

std::optional<Candidate> Catalogue::planned(const AlgorithmSpec& family, const AlgorithmSpec& spec,
                                            const std::string& coordinates) const {
  Candidate candidate{blank_, {}, family};
  candidate.cell.algorithm = spec;
  candidate.cell.coordinates = coordinates;
  try {
    candidate.plan = blank_.workload->plan(candidate.cell);
  } catch (const Unsupported&) {
    return std::nullopt;
  }
  const Footprint& sizes = candidate.plan.footprint;
  // A table that every operation builds cannot repay more points than a scalar has bits.
  const std::size_t fresh_bytes = sizes.table_bytes - sizes.static_table_bytes;
  if (fresh_bytes > candidate.plan.entry_bytes * std::max(blank_.curve->order_bits, 64) ||
      sizes.table_bytes > Question::largest_table ||
      (question_.constant_time && !candidate.plan.constant_time)) {
    return std::nullopt;
  }
  candidate.cell.algorithm = candidate.plan.algorithm;
  candidate.cell.coordinates = candidate.plan.coordinates;
  candidate.rom_bytes = question_.rom ? sizes.static_table_bytes : 0;
  candidate.ram_bytes = sizes.table_bytes + sizes.scratch_bytes - candidate.rom_bytes;
  return candidate;
}

bool Catalogue::fits(const Candidate& candidate, std::size_t slack) const {
  return candidate.ram_bytes / slack <= question_.memory.value_or(SIZE_MAX) &&
         candidate.rom_bytes / slack <= question_.rom.value_or(0);
}

std::vector<Candidate> Catalogue::planned_variants(const AlgorithmSpec& family) const {
  Specs specs = {family};
  for (const Parameter& parameter : family.algorithm->parameters) {
    if (parameter.type == Parameter::Type::integer) continue;
    specs = extended(specs, parameter.name, parameter.values());
  }
  // The usual choice comes first, and affine coordinates, which are slow and small, last.
  std::vector<std::string> systems = {"auto"};
  for (const Described& system : coordinate_systems()) systems.push_back(system.name);
  std::ranges::stable_partition(systems, [](const std::string& name) { return name != "affine"; });

  std::vector<Candidate> all;
  std::set<std::string> seen;
  for (const std::string& system : systems) {
    for (const AlgorithmSpec& spec : specs) {
      const auto candidate = planned(family, spec, system);
      if (candidate && seen.insert(key_of(*candidate)).second) all.push_back(*candidate);
    }
  }
  return all;
}

std::vector<Candidate> Catalogue::variants(const AlgorithmSpec& family) const {
  std::vector<Candidate> all = planned_variants(family);
  std::erase_if(all, [&](const Candidate& candidate) { return !fits(candidate); });
  return all;
}

std::vector<Candidate> Catalogue::families() const {
  std::vector<Candidate> fitting, too_large;
  std::set<std::string> seen;
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.needs_file()) continue;
    Specs specs = {algorithm};
    for (const Parameter& parameter : algorithm.parameters) {
      specs = extended(specs, parameter.name, searched_integers(parameter));
    }
    for (const AlgorithmSpec& family : specs) {
      const auto usual = planned(family, family, "auto");
      if (!usual || !seen.insert(key_of(*usual)).second) continue;
      (fits(*usual) ? fitting : too_large).push_back(*usual);
      // Other flags or coordinates may bring it within the budget.
      if (fits(*usual) || !fits(*usual, 2)) continue;
      if (const auto smaller = variants(family); !smaller.empty()) fitting.push_back(smaller[0]);
    }
  }
  if (fitting.empty()) refuse(std::move(too_large));
  return fitting;
}

void Catalogue::refuse(std::vector<Candidate> too_large) const {
  if (too_large.empty()) {
    throw InputError(fmt::format("no {}algorithm runs {} on {}",
                                 question_.constant_time ? "constant-time " : "",
                                 blank_.workload->name, blank_.curve->name));
  }
  // The ROM is kept as it was given, where anything allows that.
  const auto need = [&](const Candidate& candidate) {
    const std::size_t rom = std::max(candidate.rom_bytes, question_.rom.value_or(0));
    return std::pair(rom, candidate.ram_bytes);
  };
  constexpr std::size_t smallest_families = 16;
  std::ranges::stable_sort(too_large, {}, need);
  Candidate least = too_large.front();
  for (std::size_t i = 0; i < std::min(smallest_families, too_large.size()); ++i) {
    for (const Candidate& variant : planned_variants(too_large[i].family)) {
      if (need(variant) < need(least)) least = variant;
    }
  }
  throw InputError(fmt::format(
      "nothing fits this budget; the least that would do is --memory {}{} (bytes), for {} in {} "
      "coordinates",
      least.ram_bytes, question_.rom ? fmt::format(" --rom {}", least.rom_bytes) : "",
      least.plan.algorithm.text(), least.plan.coordinates));
}

std::optional<Candidate> Catalogue::automatic(std::optional<std::size_t> uses) const {
  Request request = blank_.workload->request(blank_);
  request.uses = uses;
  const Plan chosen = plan(request);
  auto candidate = planned(chosen.algorithm, chosen.algorithm, chosen.coordinates);
  return candidate && fits(*candidate) ? candidate : std::nullopt;
}

Estimator::Estimator(const Cell& blank, const std::optional<CostModel>& model)
    : inputs_(estimating_cell(blank)) {
  const FieldSpeed speed = on_the_best_clock(
      [&] { return field_speed(blank.curve, resolve_backend(*blank.curve, "auto")); });
  model_ = model && !model->measured ? *model : speed.weights;
  mul_seconds_ = speed.mul_seconds;
}

/// Counts do not depend on which points a table holds, so a large one is filled with copies of the
/// pool's, in far less time than building it takes.
void Estimator::fill_tables(Multiplier& multiplier) const {
  const Group& group = multiplier.group();
  const std::size_t stride = group.affine_limbs(), count = inputs_.p.size() - 1;
  std::vector<Limb> points(count * stride);
  for (std::size_t i = 0; i < count; ++i) group.read({&points[i * stride]}, inputs_.p.value(i));
  const std::span<const std::byte> bytes = std::as_bytes(std::span(points));
  for (const std::span<std::byte> table : multiplier.tables()) {
    for (std::size_t at = 0; at < table.size(); at += bytes.size()) {
      std::memcpy(&table[at], bytes.data(), std::min(bytes.size(), table.size() - at));
    }
  }
}

double Estimator::total(const Candidate& candidate) const {
  constexpr std::size_t quick_to_build = 64;
  const Request request = candidate.cell.workload->request(candidate.cell);
  const std::size_t samples = request.curve->field_bits <= 256 ? 3 : 1;
  Tally tally;
  Multiplier multiplier(request, &tally);
  if (has_fixed_base(request.shape)) {
    multiplier.plan().footprint.table_points <= quick_to_build
        ? multiplier.set_up(request.curve->generator)
        : fill_tables(multiplier);
  }
  tally = {};
  Point out;
  for (std::size_t i = 0; i < samples; ++i) {
    multiplier.multiply(out, inputs_.pool(request.shape).terms(i));
  }
  return model_.cost(tally) / static_cast<double>(samples) + recoding(multiplier, 5);
}

double Estimator::recoding(const Candidate& candidate) const {
  Multiplier multiplier(candidate.cell.workload->request(candidate.cell));
  return recoding(multiplier, inputs_.l.size());
}

double Estimator::recoding(Multiplier& multiplier, std::size_t samples) const {
  std::vector<double> seconds;
  for (std::size_t i = 0; i < samples; ++i) {
    const ScalarsIn scalars = inputs_.pool(multiplier.shape()).scalars_of(i);
    const double start = now();
    multiplier.recode(scalars);
    seconds.push_back(now() - start);
  }
  return median(std::move(seconds)) / mul_seconds_;
}

}  // namespace ecbench
