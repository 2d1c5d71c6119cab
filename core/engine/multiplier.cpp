#include "core/engine/multiplier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/algorithms/sum_of_two.hpp"
#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/engine/automatic.hpp"
#include "core/recode/stacked.hpp"

namespace ecbench {
namespace {

/// How many results of a batch share the final inversion.
constexpr std::size_t most_normalized_together = 128;

bool takes_two_scalars(const AlgorithmSpec& spec) {
  return scalar_count(made_for(spec)) == 2 || spec.algorithm->also_joint;
}

}  // namespace

struct Multiplier::State {
  /// Resolves the request, and builds the method in `memory`.
  State(const Request& asked, Tally* tally, std::unique_ptr<Arena> memory)
      : request(asked), arena(std::move(memory)) {
    const Curve& curve = *request.curve;
    const AlgorithmSpec spec =
        asked.algorithm.is_auto() ? automatic_algorithm(asked) : asked.algorithm;
    if (scalar_count(request.shape) < scalar_count(made_for(spec))) {
      throw Unsupported(spec.name() + " multiplies two scalars, and this workload has one");
    }
    plan.coordinates =
        asked.coordinates == "auto" ? automatic_coordinates(asked, spec) : asked.coordinates;
    plan.backend = resolve_backend(curve, asked.backend);
    group = make_group(curve, plan.coordinates, plan.backend, tally);
    plan.algorithm = complete(spec, setting());
    build_method();
  }

  [[nodiscard]] Setting setting() const {
    return {*request.curve, group.get(), request.shape, request.batch};
  }

  [[nodiscard]] bool runs_twice() const {
    return scalar_count(request.shape) == 2 && !takes_two_scalars(plan.algorithm);
  }

  /// For the fresh point of a method that runs twice: tables sized for a fixed base would not pay.
  [[nodiscard]] AlgorithmSpec second_algorithm() const {
    if (request.algorithm.is_auto() || !has_fixed_base(request.shape)) return plan.algorithm;
    return complete(request.algorithm, {*request.curve, group.get()});
  }

  void build_method() {
    const std::size_t batch =
        request.shape == Shape::fixed_base ? std::max<std::size_t>(request.batch, 1) : 1;
    const Context context{
        *request.curve, *group, *arena, scalar_count(request.shape), has_fixed_base(request.shape),
        batch};
    method = runs_twice() ? std::make_unique<SumOfTwo>(context, plan.algorithm, second_algorithm())
                          : plan.algorithm.algorithm->method(plan.algorithm, context);
    plan.constant_time = method->constant_time() && has_constant_time_field(plan.backend);
    masked = method->constant_time() ? group->constant_time() : nullptr;
    in_affine = method->batch_capacity() > 0;
    plan.together = in_affine ? method->batch_capacity()
                              : std::min(batch, masked != nullptr ? 1 : most_normalized_together);
    sums = context.accumulators(Use::scratch, in_affine ? 0 : plan.together);
    results = context.affine(Use::scratch, plan.together);
    plan.footprint = arena->footprint();
  }

  void enter(Phase phase) const {
    if (observer != nullptr) observer->enter(phase);
  }

  void build_table(const Point& p) const {
    enter(Phase::precompute);
    method->precompute(p);
    enter(Phase::check);
    method->check_table();
  }

  /// Every phase but the last. `p` is null for a fixed base, and `q` for one scalar.
  void compute(std::size_t slot, const Scalar& k, const Point* p, const Scalar& l, const Point* q,
               const Point* addend) const {
    enter(Phase::recode);
    method->recode(k, l);
    if (p != nullptr) build_table(*p);
    if (q != nullptr) {
      enter(Phase::precompute);
      method->precompute_second(*q);
    }
    enter(Phase::evaluate);
    method->evaluate(sums[slot]);
    if (addend == nullptr) return;
    group->read(results[slot], *addend);
    if (masked != nullptr) return masked->add(sums[slot], results[slot], true);
    group->add(sums[slot], results[slot], false);
  }

  void compute_in_affine(std::span<const Scalar> k, std::span<const Point> addends) const {
    enter(Phase::recode);
    method->recode_batch(k);
    enter(Phase::evaluate);
    std::fill_n(results.limbs, k.size() * results.stride, 0);
    for (std::size_t i = 0; i < addends.size(); ++i) group->read(results[i], addends[i]);
    method->evaluate_batch(results.slice(0, k.size()));
  }

  void deliver(std::span<Point> out) const {
    enter(Phase::normalize);
    if (masked != nullptr) {
      masked->write(out[0], sums[0]);
    } else {
      if (!in_affine) group->normalize(results.slice(0, out.size()), sums.slice(0, out.size()));
      for (std::size_t i = 0; i < out.size(); ++i) group->write(out[i], results[i]);
    }
    enter(Phase::done);
  }

  Request request;
  Plan plan;
  std::unique_ptr<Arena> arena;
  GroupPtr group;
  std::unique_ptr<Method> method;
  const ConstantTime* masked = nullptr;
  bool in_affine = false;
  Points<Accumulator> sums;
  Points<Affine> results;
  PhaseObserver* observer = nullptr;
  std::unique_ptr<Recoding> recoding;  ///< made when first asked for
};

Plan Multiplier::plan_for(const Request& request) {
  Plan planned = State(request, nullptr, std::make_unique<Arena>(Arena::Mode::counting)).plan;
  if (planned.footprint.peak_bytes() > request.memory_limit) {
    throw Unsupported(fmt::format("needs {} bytes of memory, over the limit of {} (--max-memory)",
                                  planned.footprint.peak_bytes(), request.memory_limit));
  }
  return planned;
}

Plan plan(const Request& request) { return Multiplier::plan_for(request); }

Multiplier::Multiplier(const Request& request, Tally* tally) {
  plan_for(request);
  state_ = std::make_unique<State>(request, tally, std::make_unique<Arena>(Arena::Mode::real));
}

Multiplier::Multiplier(std::unique_ptr<State> state) : state_(std::move(state)) {}
Multiplier::~Multiplier() = default;

const Plan& Multiplier::plan() const { return state_->plan; }
const Curve& Multiplier::curve() const { return *state_->request.curve; }
const Group& Multiplier::group() const { return *state_->group; }

void Multiplier::set_up(const Point& base) {
  state_->build_table(base);
  state_->enter(Phase::done);
}

void Multiplier::multiply(Point& out, const Scalar& k, const Point& p, const Point* addend) {
  state_->compute(0, k, &p, k, nullptr, addend);
  state_->deliver({&out, 1});
}

void Multiplier::multiply(std::span<Point> out, std::span<const Scalar> k,
                          std::span<const Point> addends) {
  for (std::size_t first = 0; first < k.size(); first += plan().together) {
    const std::size_t count = std::min(plan().together, k.size() - first);
    if (state_->in_affine) {
      state_->compute_in_affine(k.subspan(first, count),
                                addends.empty() ? addends : addends.subspan(first, count));
    } else {
      for (std::size_t i = first; i < first + count; ++i) {
        state_->compute(i - first, k[i], nullptr, k[i], nullptr,
                        addends.empty() ? nullptr : &addends[i]);
      }
    }
    state_->deliver(out.subspan(first, count));
  }
}

void Multiplier::multiply(Point& out, const Scalar& k, const Point& p, const Scalar& l,
                          const Point& q) {
  state_->compute(0, k, &p, l, &q, nullptr);
  state_->deliver({&out, 1});
}

void Multiplier::multiply(Point& out, const Scalar& k, const Scalar& l, const Point& q) {
  state_->compute(0, k, nullptr, l, &q, nullptr);
  state_->deliver({&out, 1});
}

void Multiplier::recode(const Scalar& k, const Scalar& l) { state_->method->recode(k, l); }

Weight Multiplier::weight(const Scalar& k, const Scalar& l) const {
  State& state = *state_;
  if (!state.recoding) {
    const auto of = [&](const AlgorithmSpec& spec) {
      return spec.algorithm->recoding(spec, state.setting());
    };
    state.recoding = of(plan().algorithm);
    if (state.runs_twice()) {
      state.recoding = stacked(std::move(state.recoding), of(state.second_algorithm()));
    }
  }
  DigitRows rows;
  state.recoding->digits(k, l, rows);
  return state.recoding->weight(rows);
}

std::unique_ptr<Multiplier> Multiplier::worker() const {
  auto state = std::make_unique<State>(state_->request, nullptr,
                                       std::make_unique<Arena>(state_->arena.get()));
  return std::unique_ptr<Multiplier>(new Multiplier(std::move(state)));
}

void Multiplier::observe(PhaseObserver* observer) { state_->observer = observer; }

std::vector<std::span<std::byte>> Multiplier::tables() const { return state_->arena->tables(); }

}  // namespace ecbench
