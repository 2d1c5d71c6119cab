// All of a method is in its arena, and so in the row's figures.
#include <cstdlib>

#include "core/backends/backends.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/plan/digit_rule.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

long live_blocks = 0;

/// As on a device without a heap.
class BufferArena final : public Arena {
 public:
  explicit BufferArena(std::span<std::max_align_t> buffer) : Arena(Mode::real), rest_(buffer) {}

  std::size_t taken = 0;

 private:
  void* take(Purpose /*purpose*/, std::size_t bytes) override {
    taken += bytes;
    const std::size_t count = (bytes + sizeof rest_[0] - 1) / sizeof rest_[0];
    if (count > rest_.size()) std::abort();
    return std::exchange(rest_, rest_.subspan(count)).data();
  }

  std::span<std::max_align_t> rest_;
};

std::size_t scratch_bytes(const char* curve, const char* algorithm) {
  const AlgorithmSpec spec = parse_algorithm(algorithm);
  return plan({.curve = named_curve(curve), .algorithm = spec, .shape = made_for(spec)})
      .footprint.scratch_bytes;
}

}  // namespace

void* operator new(std::size_t bytes) {
  void* const block = std::malloc(bytes);
  if (block == nullptr) throw std::bad_alloc();
  ++live_blocks;
  return block;
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++live_blocks;
  return std::malloc(bytes);
}
void operator delete(void* block) noexcept {
  live_blocks -= block != nullptr ? 1 : 0;
  std::free(block);
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }

TEST_CASE("a method holds nothing outside its arena, and runs without its planner") {
  std::vector<AlgorithmSpec> specs = test::algorithm_variants();
  specs.push_back(algorithm_with("rule"));
  specs.back().rule = std::make_shared<DigitRule>(jsf_rule());
  std::map<std::string, int> runs;
  for (const CurvePtr& curve : {named_curve("secp160k1"), named_curve("K-163")}) {
    const std::array k{Random(1).below(curve->order), Random(2).below(curve->order)};
    const std::array points{curve->generator, curve->generator};
    for (const AlgorithmSpec& spec : specs) {
      const Shape shape{made_for(spec).terms, 0};
      Plan planned;
      if (!test::message_of<Unsupported>([&] {
             planned = plan({curve, spec, "auto", "auto", shape});
           }).empty())
        continue;
      ++runs[spec.name()];
      const std::size_t counted = planned.footprint.table_bytes + planned.footprint.scratch_bytes;
      std::vector<std::max_align_t> buffer(counted / sizeof(std::max_align_t) + 64);
      BufferArena arena(buffer);
      const auto group = make_group(*curve, planned.coordinates, planned.backend);
      const Context context{*group, arena, curve->order, shape};

      const long before = live_blocks;
      Method* const method =
          planned.algorithm.algorithm->method(planned.algorithm, *curve, context);
      const Driver driver(context, *method);
      const long held = live_blocks - before;
      INFO(curve->name << " " << spec.text());
      CHECK(held == 0);
      CHECK(arena.taken == counted);
      CHECK(static_cast<void*>(method) >= buffer.data());
      CHECK(static_cast<void*>(method) < buffer.data() + buffer.size());

      Point out;
      CHECK(driver.multiply(out, {k, points}));
      const Integer sum = to_integer(k[0]) + to_integer(shape.terms == 2 ? k[1] : Scalar{});
      CHECK((out == reference::multiply(*curve, sum, curve->generator)));
    }
  }
  // All of them and `auto`, but for `script`, whose method takes moves and no scalars.
  CHECK(runs.size() == algorithms().size());
}

TEST_CASE("constants count as scratch, at the curve's width") {
  // glv:w=2 has the buffers of naf and one more digit or so. Its basis is six numbers, none shorter
  // than half of n.
  const auto for_lattice = [](const char* curve) {
    return scratch_bytes(curve, "glv:w=2") - scratch_bytes(curve, "naf");
  };
  CHECK(for_lattice("secp256k1") >= 6 * 16);
  CHECK(for_lattice("secp256k1") < 400);
  CHECK(for_lattice("secp160k1") < for_lattice("secp256k1"));
  // The rules have 64 and 16 entries of four bytes.
  CHECK(scratch_bytes("P-256", "jsf") >= scratch_bytes("P-256", "shamir-naf") + 4 * (64 - 16) - 1);
}
