#include "analysis/workloads/common/baseline_verifier.hpp"
#include "analysis/workloads/common/protocol.hpp"
#include "core/base/errors.hpp"
#include "core/curve/reference.hpp"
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

  /// The first with another digest, r, s and key in turn. None in a tiny group, where a signature
  /// holds by chance.
  [[nodiscard]] std::vector<SignedDigest> forgeries(const Curve& curve) const {
    if (curve.order_bits <= 64) return {};
    std::vector forged(4, front());
    for (Scalar* changed : {&forged[0].digest, &forged[1].signature.r, &forged[2].signature.s}) {
      *changed = curve.reduce(to_integer(*changed) + 1);
    }
    forged[3].key = ecbench::reference::negate(curve, front().key);
    return forged;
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
    for (const SignedDigest& forged : signatures_.forgeries(curve_)) {
      if (ecdsa_verify(*multiplier_, forged.key, forged.digest, forged.signature)) {
        fault = "a bad signature was accepted";
      }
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

class BaselineVerification final : public BaselineVerifier {
 public:
  BaselineVerification(const Cell& cell, const Inputs& inputs) : BaselineVerifier(cell, inputs) {}

 private:
  [[nodiscard]] BaselineInput question(const SignedDigest& input) const {
    return {.p = session_.encode(input.key),
            .signature = session_.encode(std::array{input.signature.r, input.signature.s}),
            .message = digest_bytes(to_integer(input.digest), cell_.curve->order_bits)};
  }

  [[nodiscard]] std::size_t pool_size() const override { return signatures_.size(); }
  [[nodiscard]] BaselineInput input(std::size_t i) const override {
    return question(signatures_[i]);
  }

  [[nodiscard]] std::vector<BaselineInput> forgeries() const override {
    std::vector<BaselineInput> all;
    for (const SignedDigest& forged : signatures_.forgeries(*cell_.curve))
      all.push_back(question(forged));
    return all;
  }

  const Signatures& signatures_ = inputs_.derived<Signatures>();
};

}  // namespace

const Workload& ecdsa_verify_workload() {
  static const WorkloadOf<Verification, Workload, BaselineVerification> workload(
      {.name = "ecdsa-verify",
       .description = "Verify a signature on a digest",
       .shape = Shape::fixed_double_scalar,
       .takes_scalars = false,
       .takes_baselines = true});
  return workload;
}

}  // namespace ecbench
