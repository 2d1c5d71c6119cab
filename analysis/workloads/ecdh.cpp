#include "core/protocols/ecdh.hpp"
#include "analysis/workloads/common/protocol.hpp"

namespace ecbench {
namespace {

class KeyAgreement final : public Protocol {
 public:
  KeyAgreement(const Cell& cell, const Inputs& inputs, Tally* tally)
      : Protocol(cell, inputs, tally) {
    fold_.emplace(inputs, Shape::variable_base);
  }

  void verify() override {
    fault = check_multiplier(*multiplier_, Shape::variable_base, inputs_);
    const auto checks = inputs_.checks(Shape::variable_base);
    for (const Check& check : *checks) {
      FieldInteger shared{};
      const bool finite = ecdh(shared, *multiplier_, check.k, check.p);
      const bool right = finite != check.expected.is_infinity() && shared == check.expected.x;
      if (!right && fault.empty()) fault = wrong_point(check, Shape::variable_base);
    }
  }

  void run(std::size_t /*count*/) override {
    const std::size_t i = advance(1, inputs_.p.size());
    ecdh(answers_.place(i)[0], *multiplier_, inputs_.k[i], inputs_.p.slice(i, 1));
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    return multiplier_->weight(inputs_.k[index]);
  }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }

  /// A sum needs y, so the product is made again, and takes the x that was timed.
  void drain_answers(std::size_t room) override {
    answers_.drain(room, [&](std::size_t i, std::span<FieldInteger> shared) {
      const std::uint64_t print = fingerprint(i, std::as_bytes(shared));
      if (inputs_.proven.contains(print)) return;
      Point product;
      multiplier_->multiply(product, {inputs_.k[i], inputs_.p.slice(i, 1)});
      product.x = shared[0];
      fold_->add(i, product, print);
    });
  }

  Answers<FieldInteger> answers_{1, 1};
};

}  // namespace

const Workload& ecdh_workload() {
  static const WorkloadOf<KeyAgreement> workload(
      {.name = "ecdh",
       .description = "Check a peer's point and derive the shared x",
       .shape = Shape::variable_base});
  return workload;
}

}  // namespace ecbench
