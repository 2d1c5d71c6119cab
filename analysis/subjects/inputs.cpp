#include "analysis/subjects/inputs.hpp"

#include <map>
#include <tuple>

#include "analysis/cells/mixes.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench {
namespace {

/// Too many for a branch predictor to learn.
constexpr std::size_t timed_inputs = 4096;
/// Enough to reach most entries of a table of 16-bit windows.
constexpr std::size_t timed_fixed_scalars = 65536;

/// Uniform on [0, bound).
Integer below(Random& random, const Integer& bound) {
  const int length = bit_length(bound);
  std::vector<Limb> limbs(limbs_for(length));
  for (;;) {
    for (Limb& limb : limbs) limb = random.next();
    limbs.back() >>= limbs.size() * limb_bits - length;
    if (Integer value = to_integer(limbs); value < bound) return value;
  }
}

PackedScalars draw(const Curve& curve, const ScalarSource* source, std::uint64_t seed,
                   Stream stream, std::size_t count) {
  const std::optional<Mix> mix = mix_of(source);
  Random random(seed, mix == Mix::equal ? k_stream : stream);
  const auto uniform = [&] {
    Scalar k;
    while (k == Scalar{}) k = random.below(curve.order);
    return k;
  };
  PackedScalars scalars(curve.order_bits, count);
  for (std::size_t i = 0; i < count; ++i) {
    Scalar k;
    if (source == nullptr) {
      k = uniform();
    } else if (mix == Mix::equal) {
      k = i == 0 ? uniform() : Scalar::of(scalars[0]);
    } else if (mix == Mix::mostly_0_1) {
      const Limb percentile = random.next() % 100;
      k = percentile < 90 ? curve.reduce(Integer(percentile < 45 ? 0 : 1)) : uniform();
    } else if (source->values.empty()) {
      const bool ends_at_n =
          source->is_length() && source->least < curve.n && source->most >= curve.n;
      const Integer end = ends_at_n ? curve.n : source->most + 1;
      k = curve.reduce(source->least + below(random, end - source->least));
    } else {
      const std::size_t place = stream == l_stream ? i + 1 : i;
      k = curve.reduce(source->values[place % source->values.size()]);
    }
    scalars.set(i, k);
  }
  return scalars;
}

void add_edges(std::vector<Check>& checks, const Curve& curve, Shape shape) {
  const Check first = checks.front();
  const Integer& n = curve.n;
  const Integer k = to_integer(first.k), l = to_integer(first.l);
  const auto add = [&](const Integer& a, const Point& p, const Integer& b, const Point& q) {
    checks.push_back({curve.reduce(a), curve.reduce(b), p, q, {}, true});
  };
  const Integer top = Integer(1) << (curve.order_bits - 1);
  for (const Integer& edge :
       std::vector<Integer>{0, 1, 2, 3, 255, n - 1, n - 2, n / 2, top - 1, top}) {
    add(edge, first.p, shape.terms == 2 ? edge : 0, first.q);
  }
  if (!has_fixed_base(shape)) add(k, Point{}, l, first.q);
  if (shape.terms == 1) return;
  const Point opposite = reference::negate(curve, first.p);
  add(3, first.p, 2, first.p);
  add(3, first.p, 2, opposite);
  add(k, first.p, k, opposite);
  add(0, first.p, l, first.q);
  add(k, first.p, 0, first.q);
  add(k, first.p, l, Point{});
}

}  // namespace

void TermPool::add(const Check& check) {
  for (std::size_t term = 0; term < shape.terms; ++term) {
    scalars.push_back(term == 0 ? check.k : check.l);
    if (term >= shape.fixed) points.push_back(term == 0 ? check.p : check.q);
  }
}

Inputs::Inputs(const Cell& cell)
    : k(cell.curve->order_bits),
      l(k),
      p(cell.curve->limbs),
      q(p),
      curve_(cell.curve),
      seed_(cell.options->seed),
      scalars_(cell.scalars) {
  const Workload& workload = *cell.workload;
  if (!workload.has_algorithm()) return;
  const bool timed = cell.is_timed();
  const Needs needs = workload.needs(cell);
  std::size_t count = std::max(cell.options->count_samples, timed ? timed_inputs : checked);
  if (needs.points == Needs::Points::all) count += std::min(cell.batch(), Plan::most_together) - 1;
  const std::optional<Shape> shape = workload.shape;
  const std::size_t least = timed && shape && has_fixed_base(*shape) ? timed_fixed_scalars : 0;
  k = draw(*curve_, scalars_.get(), seed_, k_stream, std::max(count + 2 * needs.run, least));
  l = draw(*curve_, scalars_.get(), seed_, l_stream, count);
  if (needs.points != Needs::Points::none)
    make_points(needs.points == Needs::Points::few ? checked : count);
}

const Inputs& Inputs::for_cell(const Cell& cell) const {
  if (!cell.has_coordinates() || !cell.workload->has_algorithm()) return *this;
  const bool is_open = cell.coordinates == "auto";
  if (is_open ? models_of(curve_).size() == 1 : curve_->form->has_system(cell.coordinates))
    return *this;
  Cell on_model = cell;
  on_model.curve = cell.workload->plan(cell).model.curve;
  if (on_model.curve == curve_) return *this;
  std::unique_ptr<Inputs>& kept = on_models_[on_model.curve];
  if (!kept) kept = std::make_unique<Inputs>(on_model);
  return *kept;
}

PackedScalars Inputs::draw_scalars(std::size_t count) const {
  return draw(*curve_, scalars_.get(), seed_, k_stream, count);
}

void Inputs::make_points(std::size_t count) {
  Random random(seed_, point_stream);
  start_ = 1 + below(random, curve_->n - 1);
  stride_ = 1 + below(random, curve_->n - 1);
  const Point stride = reference::multiply(*curve_, stride_, curve_->generator);
  Point point = reference::multiply(*curve_, start_, curve_->generator);
  for (std::size_t step = 0; q.size() < count; ++step) {
    if (!point.is_infinity()) {
      (p.size() == q.size() ? p : q).push_back(point);
      steps_.push_back(step);
    }
    point = reference::add(*curve_, point, stride);
  }
}

Scalar Inputs::logarithm(std::size_t step) const { return curve_->reduce(start_ + stride_ * step); }

Scalar Inputs::nonce(std::size_t i) const { return logarithm(steps_[2 * i]); }

Scalar Inputs::secret(std::size_t i) const { return logarithm(steps_[2 * i + 1]); }

Check Inputs::product(Shape shape, std::size_t i) const {
  const bool two = shape.terms == 2;
  const std::size_t j = i % l.size();
  return {Scalar::of(k[i]), two ? Scalar::of(l[j]) : Scalar{},
          has_fixed_base(shape) ? curve_->generator : p.value(j), two ? q.value(j) : Point{}};
}

const TermPool& Inputs::pool(Shape shape) const {
  const auto [place, is_new] = pools_.try_emplace(shape, *curve_, shape);
  TermPool& pool = place->second;
  for (std::size_t i = 0; is_new && i < k.size(); ++i) {
    for (std::size_t term = 0; term < shape.terms; ++term) {
      pool.scalars.push_back(term == 0 ? k[i] : l[i % l.size()]);
      if (term >= shape.fixed && i < p.size())
        pool.points.push_back((term == 0 ? p : q).slice(i, 1)[0]);
    }
  }
  return pool;
}

Integer Inputs::logarithm_of_product(Shape shape, std::size_t i) const {
  const std::size_t j = i % l.size();
  Integer sum = to_integer(Scalar::of(k[i]));
  if (!has_fixed_base(shape)) sum *= to_integer(nonce(j));
  if (shape.terms == 2) sum += to_integer(Scalar::of(l[j])) * to_integer(secret(j));
  return sum;
}

std::shared_ptr<const std::vector<Check>> Inputs::checks(Shape shape) const {
  constexpr std::size_t most_kept = 256;
  static std::map<std::tuple<CurvePtr, std::uint64_t, ScalarsPtr, Shape>,
                  std::shared_ptr<const std::vector<Check>>>
      known;
  if (known.size() > most_kept) known.clear();
  auto& kept = known[{curve_, seed_, scalars_, shape}];
  if (kept) return kept;

  std::vector<Check> all;
  for (std::size_t i = 0; i < checked; ++i) all.push_back(product(shape, i));
  add_edges(all, *curve_, shape);
  for (Check& check : all) {
    check.expected =
        reference::add(*curve_, reference::multiply(*curve_, to_integer(check.k), check.p),
                       reference::multiply(*curve_, to_integer(check.l), check.q));
  }
  return kept = std::make_shared<std::vector<Check>>(std::move(all));
}

}  // namespace ecbench
