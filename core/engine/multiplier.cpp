#include "core/engine/multiplier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/algorithms/sum_of_parts.hpp"
#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/base/heap_arena.hpp"
#include "core/engine/automatic.hpp"

namespace ecbench {
namespace {

std::size_t most_terms(const AlgorithmSpec& spec) {
  return std::max(made_for(spec).terms, spec.algorithm->most_terms);
}

void check_terms(const AlgorithmSpec& spec, Shape shape) {
  if (shape.terms < made_for(spec).terms) {
    throw Unsupported(spec.name() + " multiplies two scalars, and this workload has one");
  }
  if (!spec.is_auto() && most_terms(spec) > 1 && shape.terms > most_terms(spec)) {
    throw Unsupported(fmt::format("{} adds at most {} terms, and this sum has {}", spec.name(),
                                  most_terms(spec), shape.terms));
  }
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
    plan.coordinates = coordinates;
    plan.model = model_for(asked.curve, coordinates);
    request.curve = plan.model.curve;
    const Curve& curve = *request.curve;
    check_terms(asked.algorithm, asked.shape);
    plan.backend = resolve_backend(curve, asked.backend);
    group = make_group(curve, plan.coordinates, plan.backend, tally);
    plan.algorithm =
        complete(asked.algorithm.is_auto() ? automatic_algorithm(request, *group) : asked.algorithm,
                 setting());

    if (group->x_only() != nullptr && !plan.algorithm.algorithm->runs_on_x_alone) {
      throw Unsupported(coordinates +
                        " coordinates have no addition, so they run montgomery-ladder alone");
    }

    const Context context{*group, arena, curve.order, asked.shape,
                          asked.shape.fresh() == 0 ? asked.batch : 1};
    method = term_by_term() ? parts().method(curve, context)
                            : plan.algorithm.algorithm->method(plan.algorithm, curve, context);
    driver.emplace(context, *method);
    plan.constant_time = method->constant_time() && has_constant_time_field(plan.backend);
    plan.footprint = arena.footprint();
    plan.entry_bytes = setting().entry_bytes();
    plan.together = driver->together();
  }

  [[nodiscard]] Setting setting() const {
    return {*request.curve, group.get(), request.shape, request.batch};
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
  Method* method;
  std::optional<Driver> driver;
  std::unique_ptr<Recoding> recoding;  ///< made when first asked for
};

Plan Multiplier::plan_for(const Request& request) {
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
  if (planned.footprint.peak_bytes() > request.memory_limit) {
    throw Unsupported(fmt::format("needs {} bytes of memory, over the limit of {} (--max-memory)",
                                  planned.footprint.peak_bytes(), request.memory_limit));
  }
  return planned;
}

Plan plan(const Request& request) { return Multiplier::plan_for(request); }

Multiplier::Multiplier(const Request& request, Tally* tally) {
  state_ =
      std::make_unique<State>(request, plan_for(request).coordinates, tally, Arena::Mode::real);
}

Multiplier::Multiplier(std::unique_ptr<State> state) : state_(std::move(state)) {}
Multiplier::~Multiplier() = default;

const Plan& Multiplier::plan() const { return state_->plan; }
const Curve& Multiplier::curve() const { return *state_->request.curve; }
Shape Multiplier::shape() const { return state_->request.shape; }
const Group& Multiplier::group() const { return *state_->group; }

void Multiplier::set_up(const PointsIn& bases) { require_sound(state_->driver->set_up(bases)); }

void Multiplier::multiply(const PointsOut& out, const Terms& terms, const PointsIn& addends) {
  require_sound(state_->driver->multiply(out, terms, addends));
}

void Multiplier::recode(const ScalarsIn& k) { state_->method->recode(k); }

Weight Multiplier::weight(const ScalarsIn& k) const {
  State& state = *state_;
  if (!state.recoding) {
    const AlgorithmSpec& spec = plan().algorithm;
    state.recoding = state.term_by_term() ? state.parts().recoding(state.setting())
                                          : spec.algorithm->recoding(spec, state.setting());
  }
  DigitRows rows;
  if (k.size > 2) return {.additions = state.recoding->additions(k, rows)};
  state.recoding->digits(k, rows);
  return state.recoding->weight(rows);
}

std::unique_ptr<Multiplier> Multiplier::worker() const {
  auto state =
      std::make_unique<State>(state_->request, plan().coordinates, nullptr, &state_->arena);
  state->plan.model = plan().model;
  return std::unique_ptr<Multiplier>(new Multiplier(std::move(state)));
}

void Multiplier::observe(PhaseObserver* observer) { state_->driver->observe(observer); }

std::vector<std::span<std::byte>> Multiplier::tables() const { return state_->arena.tables(); }

}  // namespace ecbench
