#include "core/formulas/described_group.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/heap_arena.hpp"
#include "core/kernel/group/shared_inversion.hpp"
#include "core/kernel/programs/bound_program.hpp"

namespace ecbench::formulas {
namespace {

/// Room for a point of any system.
using PointBuffer = std::array<Limb, max_variables * max_field_limbs>;

/// The conversions of a system, as routines.
struct Conversions {
  const Builder& builder;

  template <class Fill>
  [[nodiscard]] Routine routine(const Fill& fill) const {
    Routine made{Circuit(*builder.curve().field, true)};
    made.circuit.share_inverses();
    fill(made, made.circuit);
    return made;
  }

  Wires affine(Circuit& circuit, const Wires& point) const {
    return builder.system().to_affine(circuit, builder.constants(circuit), point);
  }

  [[nodiscard]] Routine affine_to_entry() const {
    return routine([&](Routine& r, Circuit& c) {
      r.first = {c.input(), c.input()};
      r.results = builder.entry_of(c, r.first);
    });
  }

  /// From an entry to what `convert` makes of its point.
  template <class Convert>
  [[nodiscard]] Routine from_entry(const Convert& convert) const {
    return routine([&](Routine& r, Circuit& c) {
      const EntryWires entry = builder.entry(c);
      r.first = entry.stored;
      r.results = convert(c, entry.point);
    });
  }

  /// The product of the variables that a point's entry divides by; or with `scaling`, that entry,
  /// given the inverse of the product.
  [[nodiscard]] Routine normalizing(bool scaling) const {
    return routine([&](Routine& r, Circuit& c) {
      r.first = builder.point(c);
      Circuit trial = c;
      const Wires entry = builder.entry_of(trial, affine(trial, r.first));
      const std::vector<bool> needed = trial.needed_by(entry);
      Wires divisors, products = {c.literal(1)};
      for (std::size_t w = 0; w < needed.size(); ++w) {
        const Gate& gate = trial.gates()[w];
        if (!needed[w] || gate.kind != Gate::Kind::invert) continue;
        if (std::ranges::count(r.first, gate.a) == 0) continue;
        divisors.push_back(gate.a);
        products.push_back(c.mul(products.back(), gate.a));
      }
      r.results = {products.back()};
      if (!scaling) return;
      r.second = {c.input()};
      Wire inverse = r.second[0];
      for (std::size_t i = divisors.size(); i-- > 0;) {
        c.know_inverse(divisors[i], c.mul(inverse, products[i]));
        inverse = c.mul(inverse, divisors[i]);
      }
      r.results = builder.entry_of(c, affine(c, r.first));
    });
  }

  [[nodiscard]] Routine negation(const Formula& formula) const {
    return routine([&](Routine& r, Circuit& c) {
      r.first = builder.point(c);
      const Scope constants = builder.constants(c, formula, Operation::negation);
      r.results = builder.apply(c, constants, formula, Operation::negation, {r.first}).points[0];
    });
  }
};

class DescribedGroup final : public Group, private GlvMap, private FrobeniusMap {
 public:
  DescribedGroup(const Resolved& resolved, const Conversions& make, GroupPtr affine)
      : affine_(std::move(affine)),
        limbs_(affine_->element_limbs()),
        point_limbs_(make.builder.system().size() * limbs_),
        entry_limbs_(make.affine_to_entry().results.size() * limbs_),
        trace_(make.builder.curve().frobenius() != nullptr ? make.builder.curve().frobenius()->trace
                                                           : 0),
        affine_to_entry_(bind(make.affine_to_entry())),
        entry_to_affine_(
            bind(make.from_entry([&](Circuit& c, const Wires& p) { return make.affine(c, p); }))),
        lift_(bind(make.from_entry([](Circuit& /*c*/, const Wires& p) { return p; }))),
        divisor_(bind(make.normalizing(false))),
        scale_(bind(make.normalizing(true))),
        negate_(bind(make.negation(*resolved.formulas.at(Operation::negation).formula))) {
    const Builder& builder = make.builder;
    if (entry_limbs_ > max_affine_limbs) {
      throw OverLimit("an affine point of this system is too large for a field of this size");
    }
    const Routine divisor = make.normalizing(false);
    has_divisor_ = !divisor.circuit.is_constant(divisor.results[0]);
    if (builder.ordinary_neutral()) {
      PointBuffer neutral;
      affine_->set_infinity(Affine{neutral.data()});
      affine_to_entry_(neutral_entry_.data(), neutral.data());
      lift_(neutral_.data(), neutral_entry_.data());
    }
    const Routine into = make.affine_to_entry();
    has_affine_entries_ = into.results == into.first;
    if (builder.curve().compiled_parts() == 1) return;
    const auto mapped = [&](Circuit& c, const Wires& p) {
      const Wires xy = make.affine(c, p);
      return builder.entry_of(
          c, {c.mul(xy[0], c.constant(builder.curve().endomorphisms[0].constants[0])), xy[1]});
    };
    glv_.emplace(bind(make.from_entry(mapped)));
  }

  [[nodiscard]] std::size_t element_limbs() const override { return limbs_; }
  [[nodiscard]] std::size_t accumulator_limbs() const override { return point_limbs_; }
  [[nodiscard]] std::size_t affine_limbs() const override { return entry_limbs_; }
  [[nodiscard]] const FieldView& field() const override { return affine_->field(); }

  void read(Affine r, PointIn p) const override {
    PointBuffer plain;
    affine_->read({plain.data()}, p);
    from_affine(r, plain);
  }
  void write(PointOut out, Affine p) const override { affine_->write(out, {to_affine(p).data()}); }
  [[nodiscard]] bool on_curve(Affine p) const override {
    return affine_->on_curve({to_affine(p).data()});
  }

  [[nodiscard]] bool is_infinity(Affine p) const override {
    return equal(p.limbs, neutral_entry_, entry_limbs_);
  }
  void set_infinity(Affine r) const override {
    std::copy_n(neutral_entry_.begin(), entry_limbs_, r.limbs);
  }
  void set_infinity(Accumulator r) const override {
    std::copy_n(neutral_.begin(), point_limbs_, r.limbs);
  }
  void set(Accumulator r, Affine p) const override {
    is_infinity(p) ? set_infinity(r) : require(lift_(r.limbs, p.limbs));
  }
  void set(Accumulator r, Accumulator p) const override {
    if (r.limbs != p.limbs) std::copy_n(p.limbs, point_limbs_, r.limbs);
  }
  void negate(Accumulator r) const override {
    if (!is_infinity(r)) require(negate_(r.limbs, r.limbs));
  }

  void double_times(Accumulator r, int count) const override {
    in_affine(r, [&](Accumulator plain) { affine_->double_times(plain, count); });
  }
  void triple_times(Accumulator r, int count) const override {
    in_affine(r, [&](Accumulator plain) { affine_->triple_times(plain, count); });
  }
  void quintuple_times(Accumulator r, int count) const override {
    in_affine(r, [&](Accumulator plain) { affine_->quintuple_times(plain, count); });
  }
  void add(Accumulator r, Accumulator q, bool subtract) const override {
    if (is_infinity(r)) return load(r, q, subtract);
    PointBuffer entry;
    normalize({entry.data(), 0, 1}, {q.limbs, 0, 1});
    add(r, Affine{entry.data()}, subtract);
  }
  void add(Accumulator r, Affine q, bool subtract) const override {
    if (is_infinity(r)) return load(r, q, subtract);
    if (is_infinity(q)) return;
    in_affine(
        r, [&](Accumulator plain) { affine_->add(plain, Affine{to_affine(q).data()}, subtract); });
  }

  void normalize(Points<Affine> out, Points<Accumulator> points) const override {
    FieldInteger divisor{};
    const auto skip = [&](std::size_t i) { return is_infinity(points[i]); };
    const auto scale = [&](std::size_t i, const Limb* inverse) {
      require(scale_(out[i].limbs, points[i].limbs, inverse));
    };
    for (std::size_t i = 0; i < points.size; ++i) {
      if (skip(i)) {
        set_infinity(out[i]);
      } else if (!has_divisor_) {
        scale(i, divisor.data());
      }
    }
    const auto divisor_of = [&](std::size_t i) {
      require(divisor_(divisor.data(), points[i].limbs));
      return divisor.data();
    };
    if (!has_divisor_) return;
    share_inversion(
        FieldOf(*this), points.size, skip, divisor_of, [&](std::size_t i) { return out[i].limbs; },
        scale);
  }

  [[nodiscard]] const AffineSums* affine_sums() const override {
    return has_affine_entries_ ? affine_->affine_sums() : nullptr;
  }
  [[nodiscard]] const Halving* halving() const override {
    return has_affine_entries_ ? affine_->halving() : nullptr;
  }
  [[nodiscard]] const GlvMap* glv() const override {
    return affine_->glv() != nullptr ? this : nullptr;
  }
  [[nodiscard]] const FrobeniusMap* frobenius() const override {
    return trace_ != 0 ? this : nullptr;
  }

 private:
  void apply(std::size_t map, Points<Affine> r, Points<Affine> p) const override {
    for (std::size_t i = 0; i < p.size; ++i) {
      if (!glv_ || map > 0) {
        PointBuffer plain = to_affine(p[i]), image;
        affine_->glv()->apply(map, {image.data(), 0, 1}, {plain.data(), 0, 1});
        from_affine(r[i], image);
        continue;
      }
      field().note(PointOperation::endomorphism, nullptr);
      is_infinity(p[i]) ? set_infinity(r[i]) : require((*glv_)(r[i].limbs, p[i].limbs));
    }
  }

  /// The relations of a Koblitz curve have their coefficients in GF(2), so squaring keeps them.
  void apply_times(Accumulator r, int count) const override {
    if (is_infinity(r)) return;
    for (int i = 0; i < count; ++i) field().note(PointOperation::endomorphism, nullptr);
    for (std::size_t i = 0; i < point_limbs_; i += limbs_) field().square_times(r.limbs + i, count);
  }

  void apply_conjugate(Accumulator r, Accumulator p) const override {
    set(r, p);
    apply_times(r, 1);
    if (trace_ == 1) negate(r);
    add(r, p, false);
  }

  BoundProgram bind(const Routine& routine) {
    return {compile(routine, packed_layout(limbs_), arena_), *affine_, arena_};
  }

  static void require(bool converted) {
    if (!converted) throw Impossible("this system cannot hold one of the points that arise");
  }

  [[nodiscard]] bool equal(const Limb* p, const PointBuffer& q, std::size_t size) const {
    for (std::size_t i = 0; i < size; i += limbs_) {
      if (!field().equal(p + i, &q[i])) return false;
    }
    return true;
  }
  [[nodiscard]] bool is_infinity(Accumulator p) const {
    return equal(p.limbs, neutral_, point_limbs_);
  }

  [[nodiscard]] PointBuffer to_affine(Affine p) const {
    PointBuffer plain;
    is_infinity(p) ? affine_->set_infinity(Affine{plain.data()})
                   : require(entry_to_affine_(plain.data(), p.limbs));
    return plain;
  }
  void from_affine(Affine r, PointBuffer& plain) const {
    affine_->is_infinity({plain.data()}) ? set_infinity(r)
                                         : require(affine_to_entry_(r.limbs, plain.data()));
  }

  template <class Handle>
  void load(Accumulator r, Handle q, bool subtract) const {
    set(r, q);
    if (subtract) negate(r);
  }

  /// Has `change` work on r as a point of the affine group.
  template <class Change>
  void in_affine(Accumulator r, const Change& change) const {
    if (is_infinity(r)) return;
    PointBuffer entry;
    normalize({entry.data(), 0, 1}, {r.limbs, 0, 1});
    PointBuffer plain = to_affine({entry.data()});
    change(Accumulator{plain.data()});
    from_affine({entry.data()}, plain);
    set(r, Affine{entry.data()});
  }

  HeapArena arena_;
  GroupPtr affine_;
  std::size_t limbs_, point_limbs_, entry_limbs_;
  int trace_;
  BoundProgram affine_to_entry_, entry_to_affine_, lift_, divisor_, scale_, negate_;
  std::optional<BoundProgram> glv_;
  bool has_divisor_ = false, has_affine_entries_ = false;
  PointBuffer neutral_{}, neutral_entry_{};  ///< all zeros, unless the neutral element is ordinary
};

}  // namespace

GroupPtr described_group(const Resolved& resolved, GroupPtr affine) {
  return std::make_shared<DescribedGroup>(resolved, Conversions{resolved.builder},
                                          std::move(affine));
}

}  // namespace ecbench::formulas
