// Methods assume nothing of how a group stores its points.
#include "core/algorithms/signed_table.hpp"
#include "core/backends/backends.hpp"
#include "core/base/heap_arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

/// Another group, with no capability. Its entries have three elements, of which the first is idle
/// and the others are complemented, so that zeros are not infinity.
class Disguised final : public Group {
 public:
  explicit Disguised(const Group& inner) : inner_(inner) {}

  std::size_t element_limbs() const override { return inner_.element_limbs(); }
  std::size_t accumulator_limbs() const override { return inner_.accumulator_limbs(); }
  std::size_t affine_limbs() const override { return element_limbs() + inner_.affine_limbs(); }
  void read(Affine r, PointIn p) const override {
    inner_.read(own(), p);
    keep(r);
  }
  void write(PointOut out, Affine p) const override { inner_.write(out, plain(p)); }
  bool is_infinity(Affine p) const override { return inner_.is_infinity(plain(p)); }
  void set_infinity(Affine r) const override { read(r, Point{}); }
  void set_infinity(Accumulator r) const override { inner_.set_infinity(r); }
  void set(Accumulator r, Affine p) const override { inner_.set(r, plain(p)); }
  void set(Accumulator r, Accumulator p) const override { inner_.set(r, p); }
  void negate(Accumulator r) const override { inner_.negate(r); }
  void double_times(Accumulator r, int count) const override { inner_.double_times(r, count); }
  void triple_times(Accumulator r, int count) const override { inner_.triple_times(r, count); }
  void quintuple_times(Accumulator r, int count) const override {
    inner_.quintuple_times(r, count);
  }
  void add(Accumulator r, Accumulator q, bool minus) const override { inner_.add(r, q, minus); }
  void add(Accumulator r, Affine q, bool minus) const override { inner_.add(r, plain(q), minus); }
  void normalize(Points<Affine> out, Points<Accumulator> points) const override {
    for (std::size_t i = 0; i < out.size; ++i) {
      inner_.normalize({entry_.data(), inner_.affine_limbs(), 1}, points.slice(i, 1));
      keep(out[i]);
    }
  }
  bool on_curve(Affine p) const override { return inner_.on_curve(plain(p)); }
  const FieldView& field() const override { return inner_.field(); }

 private:
  Affine own() const { return {entry_.data()}; }
  Affine plain(Affine p) const {
    std::transform(p.limbs + element_limbs(), p.limbs + affine_limbs(), entry_.begin(),
                   std::bit_not());
    return own();
  }
  void keep(Affine r) const {
    std::transform(entry_.data(), &entry_[inner_.affine_limbs()], r.limbs + element_limbs(),
                   std::bit_not());
  }

  const Group& inner_;
  mutable std::array<Limb, max_affine_limbs> entry_{};
};

}  // namespace

TEST_CASE("methods run on wider entries, whose infinity is not zeros, without affine sums") {
  const CurvePtr curve = test::tiny_curves()[0];
  const std::vector<Point> multiples = test::all_multiples(*curve);
  const std::size_t n = multiples.size(), batch = 40;
  const GroupPtr inner = make_group(*curve, "jacobian", "portable");
  const Disguised group(*inner);
  std::vector<AlgorithmSpec> specs = test::algorithm_variants();
  specs.push_back(parse_algorithm("signed-table:w=9"));  // rows longer than one block
  int runs = 0;
  for (const AlgorithmSpec& asked : specs) {
    if (asked.is_auto()) continue;
    const Shape shape{made_for(asked).terms, 1};
    AlgorithmSpec spec;
    test::message_of<Unsupported>([&] { spec = complete(asked, {*curve, &group, shape, batch}); });
    if (spec.is_auto()) continue;
    HeapArena arena;
    const Context context{group, arena, curve->order, shape, batch};
    const Driver driver(context, *spec.algorithm->method(spec, *curve, context));
    std::vector<Scalar> scalars;
    std::vector<Point> points, out(batch), expected;
    for (std::size_t i = 0; i < batch; ++i) {
      const std::size_t k = i * i * i % n, l = shape.terms == 2 ? 3 : 0;
      scalars.push_back(curve->reduce(k));
      if (shape.terms == 2) scalars.push_back(curve->reduce(l));
      points.push_back(multiples[i]);
      expected.push_back(multiples[(k + l * i) % n]);
    }
    INFO(spec.text());
    CHECK((driver.set_up(curve->generator) && driver.multiply(out, {scalars, points})));
    CHECK((out == expected));
    ++runs;
  }
  CHECK(runs > 40);
}

TEST_CASE("a table's budget is in the group's own entries") {
  const CurvePtr curve = named_curve("brainpoolP224r1");
  const GroupPtr inner = make_group(*curve, "jacobian", "portable");
  const Disguised wider(*inner);
  const auto bytes = [&](const Group& group) {
    const SignedRows rows(curve->order_bits, signed_table_width({*curve, &group}, 1));
    return rows.points() * wider.affine_limbs() * sizeof(Limb);
  };
  CHECK(bytes(wider) <= 16 << 20);
  CHECK(bytes(*inner) > 16 << 20);
}
