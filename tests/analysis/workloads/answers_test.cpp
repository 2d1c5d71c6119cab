#include "analysis/subjects/subject.hpp"
#include "analysis/workloads/registry.hpp"
#include "core/curve/reference.hpp"
#include "tests/support/catch.hpp"

namespace ecbench {
namespace {

Cell cell_of(const Workload* workload) {
  auto options = std::make_shared<MeasureOptions>();
  options->time = false;
  return normalized({.workload = workload,
                     .curve = named_curve("secp160r1"),
                     .algorithm = parse_algorithm("comb"),
                     .axes = {{"batch", 4}},
                     .options = options});
}

TEST_CASE("a fold finds the one wrong product, and a right one before it excuses nothing") {
  const Inputs inputs(cell_of(&double_scalar_workload()));
  const Shape shape = Shape::double_scalar;
  const auto checks = inputs.checks(shape);
  for (const std::size_t wrong : {Inputs::checked, std::size_t{0}, std::size_t{11}}) {
    Fold fold(inputs, shape);
    for (std::size_t i = 0; i < Inputs::checked; ++i) {
      const Point& right = (*checks)[i].expected;
      fold.add(i, i == wrong ? reference::negate(inputs.curve(), right) : right);
    }
    CHECK(fold.fault() == (wrong < Inputs::checked ? wrong_point((*checks)[wrong], shape) : ""));
  }
}

TEST_CASE("a table that goes bad after the first check fails every workload that reads it") {
  for (const Workload* workload : {&fixed_base_workload(), &fixed_double_scalar_workload(),
                                   &ecdsa_verify_workload(), &elgamal_encrypt_workload()}) {
    const Cell cell = cell_of(workload);
    INFO(cell_id(cell));
    const Inputs inputs(cell);
    const auto subject = make_subject(cell, inputs);
    subject->set_up();
    subject->verify();
    REQUIRE(subject->fault.empty());
    const std::span<std::byte> table = subject->multipliers().back()->tables().front();
    for (std::size_t i = 0; i < table.size(); i += sizeof(Limb)) table[i] ^= std::byte{1};
    subject->keep(16);
    subject->run_many(16);
    subject->conclude();
    CHECK(!subject->fault.empty());
  }
}

}  // namespace
}  // namespace ecbench
