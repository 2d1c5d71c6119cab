#include "analysis/advice/candidates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <set>

#include "analysis/advice/sum_model.hpp"
#include "analysis/figures/field_speed.hpp"
#include "analysis/host/clock.hpp"
#include "analysis/stats/interval.hpp"
#include "core/algorithms/sums.hpp"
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
  cell.axes.clear();
  cell.target = nullptr;
  return cell;
}

/// Term by term, a long sum takes more time and more memory than by the methods made for it,
/// unless it has few terms or tables that are built once.
bool may_win_long_sum(const Algorithm& algorithm, Shape shape, bool constant_time) {
  constexpr std::size_t few_terms = 16;
  if (is_modelled(algorithm)) return true;
  return algorithm.most_terms <= 2 && (constant_time || shape.terms <= few_terms ||
                                       (shape.fresh() == 0 && has_fixed_base(algorithm.made_for)));
}

/// Moves a candidate's sizes to a microcontroller. Its constants are in flash there, its pointers
/// are half as wide, and its elements may have half a limb less.
void narrow(Candidate& candidate) {
  const Footprint& sizes = candidate.plan.footprint;
  const Curve& curve = *candidate.cell.curve;
  const auto narrowed = [&](std::size_t bytes) {
    return bytes * ((curve.field_bits + 31) / 32 * 4) / (curve.limbs * sizeof(Limb));
  };
  candidate.ram_bytes =
      narrowed(sizes.table_bytes + sizes.scratch_bytes - sizes.state_bytes - candidate.rom_bytes) +
      (sizes.state_bytes - sizes.constant_bytes) / 2;
  candidate.rom_bytes = narrowed(candidate.rom_bytes);
}

/// What is run to estimate a candidate, and how many of those its operation holds.
struct Sample {
  explicit Sample(const Cell& cell) : request(cell.workload->request(cell)) {
    if (!is_long_sum(cell)) return;
    const Shape whole = request.shape;
    request.shape = {made_for(cell.algorithm).terms, whole.fresh() == 0 ? 1U : 0U};
    times = static_cast<double>(whole.terms) / static_cast<double>(request.shape.terms);
  }

  Request request;
  double times = 1;
};

}  // namespace

bool is_long_sum(const Cell& cell) {
  const Shape shape = cell.workload->request(cell).shape;
  return shape.terms > 2 || shape.fixed > 1;
}

Catalogue::Catalogue(const Question& question, Cell blank)
    : question_(question),
      blank_(std::move(blank)),
      shape_(blank_.workload->request(blank_).shape) {
  if (!is_long_sum(blank_)) return;
  largest_table_ =
      std::max({static_budget(shape_, 1), question.memory.value_or(0), question.rom.value_or(0)});
}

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
  const bool long_sum = is_long_sum(blank_);
  const std::size_t most_fresh =
      std::max(blank_.curve->order_bits, 64) * (long_sum ? shape_.terms : 1);
  // Nor can a short sum fill many buckets, and to weigh them all takes long.
  constexpr std::size_t most_bucket_bytes = 128 << 10;
  if (fresh_bytes > candidate.plan.entry_bytes * most_fresh ||
      (!long_sum && is_modelled(*spec.algorithm) && sizes.scratch_bytes > most_bucket_bytes) ||
      (long_sum ? sizes.static_table_bytes : sizes.table_bytes) > largest_table_ ||
      (question_.constant_time && !candidate.plan.constant_time)) {
    return std::nullopt;
  }
  candidate.cell.algorithm = candidate.plan.algorithm;
  candidate.cell.coordinates = candidate.plan.coordinates;
  candidate.rom_bytes = question_.rom ? sizes.static_table_bytes : 0;
  const bool many_terms = blank_.workload->shape->terms > 2;
  candidate.ram_bytes =
      (many_terms ? sizes.peak_bytes() : sizes.table_bytes + sizes.scratch_bytes) -
      candidate.rom_bytes;
  if (blank_.target != nullptr) narrow(candidate);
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
  auto [fitting, too_large] = sorted_families();
  if (fitting.empty()) refuse(std::move(too_large));
  return fitting;
}

std::pair<Candidates, Candidates> Catalogue::sorted_families() const {
  std::vector<Candidate> fitting, too_large;
  std::set<std::string> seen;
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.needs_file()) continue;
    if (is_long_sum(blank_) && !may_win_long_sum(algorithm, shape_, question_.constant_time))
      continue;
    Specs specs = {algorithm};
    for (const Parameter& parameter : algorithm.parameters) {
      specs = extended(specs, parameter.name, searched_integers(parameter));
      // The flags of a long sum change its memory as much as its width does.
      if (parameter.type != Parameter::Type::integer && is_modelled(algorithm) &&
          is_long_sum(blank_)) {
        specs = extended(specs, parameter.name, parameter.values());
      }
    }
    for (const AlgorithmSpec& family : specs) {
      const auto usual = planned(family, family, "auto");
      if (!usual || !seen.insert(key_of(*usual)).second) continue;
      (fits(*usual) ? fitting : too_large).push_back(*usual);
      // Other flags or coordinates may bring it within the budget.
      if (fits(*usual) || !fits(*usual, 2)) continue;
      if (is_modelled(algorithm) && is_long_sum(blank_) && !fitting.empty()) continue;
      if (const auto smaller = variants(family); !smaller.empty()) fitting.push_back(smaller[0]);
    }
  }
  return {std::move(fitting), std::move(too_large)};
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
    : blank_(estimating_cell(blank)) {
  if (blank.target != nullptr) {
    model_ = *model;
    return;
  }
  const FieldSpeed speed = on_the_best_clock(
      [&] { return field_speed(blank.curve, resolve_backend(*blank.curve, "auto")); });
  model_ = model && !model->measured ? *model : speed.weights;
  mul_seconds_ = speed.mul_seconds;
}

const Inputs& Estimator::inputs_for(const Multiplier& multiplier) const {
  Cell cell = blank_;
  cell.curve = multiplier.plan().model.curve;
  return inputs_.try_emplace(cell.curve, cell).first->second;
}

/// Counts do not depend on which points a table holds, so a large one is filled with copies of the
/// pool's, in far less time than building it takes.
void Estimator::fill_tables(Multiplier& multiplier) const {
  const Group& group = multiplier.group();
  const Inputs& inputs = inputs_for(multiplier);
  const std::size_t stride = group.affine_limbs(), count = inputs.p.size() - 1;
  std::vector<Limb> points(count * stride);
  for (std::size_t i = 0; i < count; ++i) group.read({&points[i * stride]}, inputs.p.value(i));
  const std::span<const std::byte> bytes = std::as_bytes(std::span(points));
  for (const std::span<std::byte> table : multiplier.tables()) {
    for (std::size_t at = 0; at < table.size(); at += bytes.size()) {
      std::memcpy(&table[at], bytes.data(), std::min(bytes.size(), table.size() - at));
    }
  }
}

double Estimator::total(const Candidate& candidate) const {
  constexpr std::size_t quick_to_build = 64;
  if (is_long_sum(candidate.cell)) {
    const Shape shape = candidate.cell.workload->request(candidate.cell).shape;
    if (const auto cost = modelled_cost(candidate.plan, shape)) return *cost;
  }
  const auto [request, times] = Sample(candidate.cell);
  const std::size_t samples = request.curve->field_bits <= 256 ? 3 : 1;
  Tally tally;
  Multiplier multiplier(request, &tally);
  if (has_fixed_base(request.shape)) {
    multiplier.plan().footprint.table_points <= quick_to_build
        ? multiplier.set_up(multiplier.curve().generator)
        : fill_tables(multiplier);
  }
  tally = {};
  Point out;
  for (std::size_t i = 0; i < samples; ++i) {
    multiplier.multiply(out, inputs_for(multiplier).pool(request.shape).terms(i));
  }
  return times * (model_.cost(tally) / static_cast<double>(samples) + recoding(multiplier, 5));
}

double Estimator::recoding(const Candidate& candidate) const {
  const auto [request, times] = Sample(candidate.cell);
  Multiplier multiplier(request);
  return times * recoding(multiplier, inputs_for(multiplier).l.size());
}

double Estimator::recoding(Multiplier& multiplier, std::size_t samples) const {
  if (mul_seconds_ == 0) return 0;
  std::vector<double> seconds;
  for (std::size_t i = 0; i < samples; ++i) {
    const ScalarsIn scalars = inputs_for(multiplier).pool(multiplier.shape()).scalars_of(i);
    const double start = now();
    multiplier.recode(scalars);
    seconds.push_back(now() - start);
  }
  return median(std::move(seconds)) / mul_seconds_;
}

void rank(Candidates& candidates, const Estimator& estimator) {
  for (Candidate& candidate : candidates) candidate.estimate = estimator.total(candidate);
  std::ranges::stable_sort(candidates, {}, &Candidate::estimate);
}

Candidates spread(const Candidates& families) {
  constexpr std::size_t front_points = 12;
  const Candidates front = pareto_front(families, &Candidate::bytes);
  const auto size = [](const Candidate& candidate) { return std::log(candidate.bytes() + 1); };
  const double step = (size(front.front()) - size(front.back())) / front_points;
  Candidates chosen = {front.front()};
  for (const Candidate& candidate : front) {
    if (size(candidate) < size(chosen.back()) - step) chosen.push_back(candidate);
  }
  chosen.push_back(front.back());
  return chosen;
}

}  // namespace ecbench
