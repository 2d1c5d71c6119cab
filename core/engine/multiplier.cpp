#include "core/engine/multiplier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/algorithms/sum_of_parts.hpp"
#include "core/backends/backends.hpp"
#include "core/backends/lanes.hpp"
#include "core/base/errors.hpp"
#include "core/base/heap_arena.hpp"
#include "core/engine/automatic.hpp"
#include "core/engine/automatic_lanes.hpp"
#include "core/engine/in_lanes.hpp"
#include "core/engine/target.hpp"

namespace ecbench {
namespace {

std::size_t most_terms(const AlgorithmSpec& spec) {
  return std::max(made_for(spec).terms, spec.algorithm->most_terms);
}

void check_terms(const AlgorithmSpec& spec, Shape shape) {
  if (shape.terms < made_for(spec).terms) {
    throw Impossible(spec.name() + " multiplies two scalars, and this workload has one");
  }
  if (!spec.is_auto() && most_terms(spec) > 1 && shape.terms > most_terms(spec)) {
    throw Unbuilt(fmt::format("{} adds at most {} terms, and this sum has {}", spec.name(),
                              most_terms(spec), shape.terms));
  }
}

/// Lanes and targets make a group of their own from the compiled formulas, with nothing around it.
void require_compiled_group(const Request& request) {
  const char* const other = request.formulas                 ? "a choice of formulas"
                            : request.wrap_group             ? "a trace"
                            : !request.curve->n_is_odd_prime ? "a G whose order is not an odd prime"
                                                             : nullptr;
  if (other == nullptr) return;
  throw Unbuilt(fmt::format("{} does not take {}",
                            request.target != nullptr ? request.target->name : request.backend,
                            other));
}

void require_sound(bool sound) {
  if (!sound) throw CorruptTable("a table entry is not on the curve");
}

}  // namespace

struct Multiplier::State {
  /// Resolves the request, and makes the method in an arena of its own.
  template <class ArenaKind>
  State(const Request& asked, const std::string& coordinates, Tally* tally, ArenaKind kind)
      : request(asked), arena(kind) {
    plan.model = model_for(asked.curve, coordinates, asked.formulas);
    request.curve = plan.model.curve;
    const Curve& curve = *request.curve;
    check_terms(asked.algorithm, asked.shape);
    if (asked.target != nullptr) {
      request.backend = "portable";  // the host only plans and counts
      request.memory_limit = std::min(asked.memory_limit, Target::usual_bytes);
    }
    plan.lanes = lanes_of(request.backend);
    plan.backend = plan.lanes > 1 ? request.backend : resolve_backend(curve, request.backend);
    if (plan.lanes > 1 || asked.target != nullptr) require_compiled_group(request);
    const ChosenGroup chosen = choose_group(request.curve, coordinates, asked.formulas,
                                            plan.lanes > 1 ? "auto" : plan.backend, tally);
    group = asked.wrap_group ? asked.wrap_group(chosen.group) : chosen.group;
    plan.coordinates = chosen.coordinates;
    plan.interpreted = chosen.interpreted;
    if (plan.lanes > 1) in_lanes.emplace(curve, plan.coordinates, plan.backend, tally);
    if (asked.target != nullptr) plan.backend = asked.target->resolve_backend(curve, asked.backend);
    plan.algorithm =
        complete(asked.algorithm.is_auto() ? automatic_algorithm(request, *group) : asked.algorithm,
                 setting());

    if (group->x_only() != nullptr && !plan.algorithm.algorithm->runs_on_x_alone) {
      throw Impossible(coordinates +
                       " coordinates have no addition, so they run montgomery-ladder alone");
    }

    plan.entry_bytes = setting().entry_bytes();
    in_lanes ? make_in_lanes() : make_scalar();
  }

  [[nodiscard]] Context context_in(Arena& memory, const Group& on) const {
    return {on, memory, request.curve->order, request.shape, request.batch};
  }

  Method* make_method(const Context& context) const {
    if (term_by_term()) return parts().method(*request.curve, context);
    return plan.algorithm.algorithm->method(plan.algorithm, *request.curve, context);
  }

  void make_scalar() {
    const Context context = context_in(arena, *group);
    method = make_method(context);
    const Footprint of_method = arena.footprint();
    driver.emplace(context, *method);
    plan.constant_time = method->traits().constant_time && has_constant_time_field(plan.backend);
    plan.together = driver->together();
    if (method->traits().pending_inverses > 0 && request.shape.fresh() > 0)
      share_inversions(context);
    plan.footprint = arena.footprint();
    const std::size_t copies = std::max<std::size_t>(sharing.size(), 1) - 1;
    plan.footprint.table_bytes += copies * (of_method.table_bytes - of_method.static_table_bytes);
    plan.footprint.scratch_bytes += copies * of_method.scratch_bytes;
  }

  /// The tables of a few operations are alive together, each in a copy of the method.
  void share_inversions(const Context& context) {
    constexpr std::size_t most_tables = 16;
    const std::size_t count = std::min(plan.together, most_tables / request.shape.fresh());
    if (count < 2 || request.target != nullptr) return;
    sharing.assign(count, method);
    for (std::size_t i = 1; i < count && !arena.only_counts(); ++i) {
      sharing[i] =
          make_method(context_in(other_arenas.emplace_back(HeapArena::Loan{&arena}), *group));
    }
    driver->share_inversions(context, sharing);
  }

  void make_in_lanes() {
    std::optional<SumOfParts> its_parts;
    if (term_by_term()) its_parts = parts();
    if (const auto& split = plan.algorithm.algorithm->parts) {
      const auto [leading, rest] = split(plan.algorithm, setting());
      its_parts = {leading, rest};
    }
    const Context context = context_in(arena, in_lanes->packed_group());
    method = in_lanes->make(plan.algorithm, its_parts, context, driver);
    lane_driver = in_lanes->driver();
    plan.together =
        lane_driver != nullptr ? std::min(request.batch, Plan::most_together) : driver->together();
    plan.footprint = arena.footprint();
    // The bytes are those of all lanes, and the points those of one operation.
    HeapArena one(Arena::Mode::counting);
    make_method(context_in(one, *group));
    plan.footprint.table_points = one.footprint().table_points;
  }

  [[nodiscard]] Setting setting() const {
    return {*request.curve, group.get(), request.shape,
            request.shape.fresh() == 0 ? request.batch : 1, request.target == nullptr};
  }

  [[nodiscard]] bool term_by_term() const {
    return request.shape.terms > most_terms(plan.algorithm);
  }

  /// For fresh points beside fixed ones, tables sized for a fixed base would not pay.
  [[nodiscard]] SumOfParts parts() const {
    const bool alike = request.algorithm.is_auto() || !has_fixed_base(request.shape);
    return {plan.algorithm,
            alike ? plan.algorithm : complete(request.algorithm, {*request.curve, group.get()})};
  }

  Request request;
  Plan plan;
  HeapArena arena;
  GroupPtr group;
  std::optional<InLanes> in_lanes;
  Method* method = nullptr;
  std::deque<HeapArena> other_arenas;
  std::vector<Method*> sharing;
  std::optional<Driver> driver;
  LaneDriver* lane_driver = nullptr;   ///< runs in its place
  std::unique_ptr<Guest> guest;        ///< or this
  std::unique_ptr<Recoding> recoding;  ///< made when first asked for
};

Plan Multiplier::plan_for(const Request& request) {
  const Plan planned = plan_on_backend(request);
  if (request.target != nullptr) {
    if (planned.footprint.peak_bytes() <= Target::most_bytes) return planned;
    throw OverLimit(fmt::format("needs {} bytes of memory, over the {} that {} has",
                                planned.footprint.peak_bytes(), Target::most_bytes,
                                request.target->name));
  }
  const auto lanes = request.backend == "auto" ? faster_lanes(request, planned) : std::nullopt;
  if (!lanes) return planned;
  Request wide = request;
  wide.backend = *lanes;
  try {
    return plan_on_backend(wide);
  } catch (const Unsupported&) {
    return planned;
  }
}

Plan Multiplier::plan_on_backend(const Request& request) {
  const auto plan_in = [&](const std::string& coordinates) {
    return State(request, coordinates, nullptr, Arena::Mode::counting).plan;
  };
  const auto automatic_plan = [&] {
    const std::string fastest = automatic_coordinates(request);
    const std::string& general = request.curve->form->general_system;
    try {
      return plan_in(fastest);
    } catch (const Unsupported&) {
      if (fastest == general) throw;
      return plan_in(general);
    }
  };
  Plan planned = request.coordinates == "auto" ? automatic_plan() : plan_in(request.coordinates);
  if (planned.footprint.peak_bytes() <= request.memory_limit) return planned;
  if (request.algorithm.is_auto() && lanes_of(request.backend) == 1) {
    Request leaner = request;
    for (const AlgorithmSpec& spec : leaner_algorithms(request)) {
      leaner.algorithm = spec;
      try {
        return plan_on_backend(leaner);
      } catch (const Unsupported&) {
        continue;
      }
    }
  }
  throw OverLimit(fmt::format("needs {} bytes of memory, over the limit of {} (--max-memory)",
                              planned.footprint.peak_bytes(), request.memory_limit));
}

Plan plan(const Request& request) { return Multiplier::plan_for(request); }

Multiplier::Multiplier(const Request& request, Tally* tally) {
  const Plan planned = plan_for(request);
  Request settled = request;
  settled.backend = planned.backend;
  if (request.algorithm.is_auto()) settled.algorithm = planned.algorithm;
  state_ = std::make_unique<State>(settled, planned.coordinates, tally, Arena::Mode::real);
  if (request.target == nullptr || tally != nullptr) return;
  State& state = *state_;
  state.guest = request.target->load(state.plan, state.context_in(state.arena, *state.group),
                                     [&](const Context& in) { return state.make_method(in); });
}

Multiplier::Multiplier(std::unique_ptr<State> state) : state_(std::move(state)) {}
Multiplier::~Multiplier() = default;

const Plan& Multiplier::plan() const { return state_->plan; }
const Curve& Multiplier::curve() const { return *state_->request.curve; }
Shape Multiplier::shape() const { return state_->request.shape; }
const Group& Multiplier::group() const { return *state_->group; }

Guest* Multiplier::guest() const { return state_->guest.get(); }

void Multiplier::set_up(const PointsIn& bases) {
  if (state_->guest) return require_sound(state_->guest->set_up(bases));
  const LaneDriver* const lanes = state_->lane_driver;
  require_sound(lanes != nullptr ? lanes->set_up(bases) : state_->driver->set_up(bases));
}

void Multiplier::multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends) {
  if (state_->guest) return require_sound(state_->guest->multiply(out, terms, addends));
  const LaneDriver* const lanes = state_->lane_driver;
  require_sound(lanes != nullptr ? lanes->multiply(out, terms, addends)
                                 : state_->driver->multiply(out, terms, addends));
}

void Multiplier::recode(const ScalarsIn& k) { state_->method->recode(k); }

const Recoding& Multiplier::recoding() const {
  State& state = *state_;
  if (!state.recoding) {
    const AlgorithmSpec& spec = plan().algorithm;
    state.recoding = state.term_by_term() ? state.parts().recoding(state.setting())
                                          : spec.algorithm->recoding(spec, state.setting());
  }
  return *state.recoding;
}

Weight Multiplier::weight(const ScalarsIn& k) const {
  DigitRows rows;
  if (k.size > 2) return {.additions = recoding().additions(k, rows)};
  recoding().digits(k, rows);
  return recoding().weight(rows);
}

std::pair<Teamwork*, const Group*> Multiplier::teamwork() const {
  return {state_->method->traits().teamwork,
          state_->in_lanes ? &state_->in_lanes->packed_group() : &group()};
}

std::unique_ptr<Multiplier> Multiplier::copy(bool same_sum) const {
  auto state = std::make_unique<State>(state_->request, plan().coordinates, nullptr,
                                       HeapArena::Loan{&state_->arena, same_sum});
  state->plan.model = plan().model;
  return std::unique_ptr<Multiplier>(new Multiplier(std::move(state)));
}

void Multiplier::observe(PhaseObserver* observer) {
  state_->driver->observe(observer);
  if (state_->lane_driver != nullptr) state_->lane_driver->observe(observer);
}

std::span<std::byte> Multiplier::accumulator() const {
  return std::as_writable_bytes(std::span(state_->driver->first_sum(), 1));
}

std::vector<std::span<std::byte>> Multiplier::tables() const { return state_->arena.tables(); }

}  // namespace ecbench
