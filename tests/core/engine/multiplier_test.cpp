#include "tests/support/catch.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;
using test::contains;

namespace {

std::string refusal(const char* text) {
  return test::message_of<InputError>([&] { parse_algorithm(text); });
}

Request request(const char* curve, const char* algorithm, Shape shape = Shape::variable_base) {
  return {.curve = named_curve(curve), .algorithm = parse_algorithm(algorithm), .shape = shape};
}

std::string reason(const Request& asked) {
  return test::message_of<Unsupported>([&] { plan(asked); });
}

Tally count(const char* algorithm, Limb k) {
  Tally tally;
  Point out;
  Multiplier(request("P-256", algorithm), &tally)
      .multiply(out, {Scalar{{k}}, named_curve("P-256")->generator});
  return tally;
}

}  // namespace

TEST_CASE("an algorithm has one canonical spelling") {
  CHECK(parse_algorithm(" WNAF : Fused = YES, w = 010 ").text() == "wnaf:w=10,fused=true");
  CHECK(parse_algorithm("Auto").is_auto());
  CHECK(plan(request("P-256", "wnaf")).algorithm.text() ==
        "wnaf:w=5,affine=false,fused=false,recoder=fast,coz=false");
}

TEST_CASE("a mistake in an algorithm gets the nearest name or the range") {
  CHECK(contains(refusal("wnfa"), "'wnaf'"));
  CHECK(contains(refusal("wnaf:w=0"), "2 to 16"));
  CHECK(contains(refusal("wnaf:width=4"), "'w'"));
  CHECK(contains(refusal("wnaf:w=4,w=5"), "twice"));
  CHECK(contains(refusal("wnaf:w=4.5"), "not an integer"));
  CHECK(contains(refusal("wnaf:5"), "key=value"));
  CHECK(contains(refusal("naf:w=2"), "no parameters"));
}

TEST_CASE("what cannot exist is unsupported, with the reason") {
  CHECK(contains(reason(request("P-256", "glv")), "a = 0"));
  CHECK(contains(reason(request("B-163", "tnaf")), "Koblitz"));
  CHECK(contains(reason(request("K-163", "coz-ladder")), "co-Z"));
  CHECK(contains(reason(request("P-256", "interleave")), "two scalars"));
  CHECK(contains(reason(request("P-256", "m-ary:d=2")), "memory"));
  Request large = request("P-521", "window:w=23", Shape::fixed_base);
  CHECK(plan(large).footprint.table_bytes ==
        ((std::size_t{1} << 23) - 1) * 2 * limbs_for(521) * sizeof(Limb));
  large.memory_limit = 1 << 20;
  CHECK(contains(reason(large), "--max-memory"));
}

TEST_CASE("auto keeps to the table sizes, and to a memory limit") {
  constexpr std::size_t mebibyte = 1 << 20;
  for (const std::string& name : curve_names()) {
    for (const Shape shape : test::shapes) {
      Request asked = request(name.c_str(), "auto", shape);
      CHECK(plan(asked).footprint.table_bytes <= 16 * mebibyte);
      asked.batch = 1024;
      CHECK(plan(asked).footprint.table_bytes <= 256 * mebibyte);
      asked.memory_limit = mebibyte;
      CHECK(reason(asked) == "");
    }
  }
}

TEST_CASE("point operations are counted as executed") {
  CHECK(count("double-and-add", 255).doublings == 7);
  CHECK(count("double-and-add", 255).additions == 7);
  CHECK(count("naf", 255).doublings == 8);
  CHECK(count("naf", 255).additions == 1);
  CHECK(count("naf", 255).field_inv == 1);
  CHECK(count("wnaf:w=5", 1).additions == 7);
  CHECK(count("wnaf:w=5,affine=true", 1).additions == 7);
  CHECK(count("wnaf:w=2,fused=true", 255).doublings == 8);
  CHECK(count("wnaf:w=2,fused=true", 255).additions == 1);
}

TEST_CASE("m-ary detects a corrupted entry just when it checks its table") {
  struct Corrupter final : PhaseObserver {
    void enter(Phase phase) override {
      if (phase == Phase::check) table[100] ^= std::byte{1};
    }
    std::span<std::byte> table;
  };
  const auto detects = [](const char* algorithm, Shape shape) {
    Multiplier multiplier(request("P-256", algorithm, shape));
    const Point g = multiplier.curve().generator;
    Corrupter corrupter;
    corrupter.table = multiplier.tables().back();  // that of the last term
    multiplier.observe(&corrupter);
    return !test::message_of<CorruptTable>([&] {
              if (has_fixed_base(shape)) multiplier.set_up(g);
              test::product(multiplier, shape, {{1}}, g, {{2}}, g);
            }).empty();
  };
  for (const Shape shape : test::shapes) {
    CHECK(detects("m-ary", shape));
    CHECK_FALSE(detects("m-ary:check=false", shape));
  }
}
