#include "analysis/workloads/common/protocol.hpp"
#include "core/base/errors.hpp"
#include "core/protocols/ecdsa.hpp"

namespace ecbench {
namespace {

struct SignedDigest {
  Point key;
  Scalar digest;
  Signature signature;
};

struct Signatures : std::vector<SignedDigest> {
  explicit Signatures(const Inputs& in) {
    for (std::size_t i = 0; i < in.q.size(); ++i) {
      const Scalar digest = Scalar::of(in.k[i]);
      if (const auto made =
              ecdsa_sign(in.curve(), in.secret(i), digest, in.nonce(i), in.p.value(i))) {
        push_back({in.q.value(i), digest, *made});
      }
    }
    if (empty()) throw Unsupported("the group is too small for signatures");
  }
};

class Verification final : public Protocol {
 public:
  using Protocol::Protocol;

  [[nodiscard]] bool has_set_up() const override { return true; }
  void set_up() override { multiplier_->set_up(curve_.generator); }

  void verify() override {
    fault = check_multiplier(*multiplier_, Shape::fixed_double_scalar, inputs_);
    if (fault.empty()) run_from_start(Inputs::checked);
    // In a tiny group a signature holds for another digest by chance.
    const SignedDigest& first = signatures_.front();
    const Scalar other = curve_.reduce(to_integer(first.digest) + 1);
    if (curve_.order_bits > 64 && ecdsa_verify(*multiplier_, first.key, other, first.signature)) {
      fault = "a bad signature was accepted";
    }
  }

  void run(std::size_t /*count*/) override {
    const SignedDigest& input = signatures_[advance(1, signatures_.size())];
    if (!ecdsa_verify(*multiplier_, input.key, input.digest, input.signature)) {
      fault = "a good signature was refused";
    }
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    const SignedDigest& input = signatures_[index % signatures_.size()];
    return multiplier_->weight(ecdsa_scalars(curve_, input.digest, input.signature));
  }

 private:
  const Signatures& signatures_ = inputs_.derived<Signatures>();
};

}  // namespace

const Workload& ecdsa_verify_workload() {
  static const WorkloadOf<Verification> workload({.name = "ecdsa-verify",
                                                  .description = "Verify a signature on a digest",
                                                  .shape = Shape::fixed_double_scalar,
                                                  .takes_scalars = false});
  return workload;
}

}  // namespace ecbench
