#include "cli/mul/lines.hpp"
#include "cli/mul/terms.hpp"
#include "core/base/errors.hpp"
#include "core/protocols/rfc7748.hpp"

namespace ecbench {
namespace {

Request on_x_alone(Request request) {
  if (!runs_x_ladder(request)) {
    throw InputError(
        "rfc7748 takes every u, on the twist too, which only montgomery-ladder in xz coordinates "
        "can");
  }
  request.shape = Shape::x_only;
  return request;
}

class XFunctions final : public Lines {
 public:
  explicit XFunctions(const Request& request)
      : curve_(request.curve),
        ladder_(on_x_alone(request)),
        writer_(curve_, find_encoding("rfc7748", *curve_)) {}

  bool take(std::string_view line, std::string& text) override {
    const auto operands = read_x_operands(line, curve_);
    if (!operands) return false;
    const auto& [k, u] = *operands;
    pose_x_function(batch_, waiting_.size(), *curve_, k, model_.steps.empty() ? u : x_on_model(u));
    waiting_.push_back(*operands);
    if (waiting_.size() == batch_.capacity()) finish(text, true);
    return true;
  }

  void finish(std::string& text, bool /*complete*/) override {
    batch_.run(waiting_.size());
    for (std::size_t i = 0; i < waiting_.size(); ++i) {
      writer_.append(text, model_.steps.empty() ? batch_[i] : answer_from_model(i));
      text += '\n';
    }
    waiting_.clear();
  }

 private:
  /// The map to a Weierstrass model is linear in u, so it serves the twist too.
  [[nodiscard]] Scalar x_on_model(const Scalar& u) const {
    const Integer masked = to_integer(u) % (Integer(1) << curve_->field_bits);
    return to_scalar(model_.into(ExactPoint{masked % curve_->p, 0}).x);
  }

  /// On the model, an x of 0 is both a point and infinity. The curve's own ladder settles that.
  [[nodiscard]] Point answer_from_model(std::size_t i) const {
    const auto& [k, u] = waiting_[i];
    if (batch_[i].x != FieldInteger{} && x_on_model(u) != Scalar{}) return model_.back(batch_[i]);
    Multiplier own_ladder(on_x_alone({.curve = curve_}));
    SumBatch one(own_ladder);
    pose_x_function(one, 0, *curve_, k, u);
    one.run(1);
    return one[0];
  }

  CurvePtr curve_;
  Multiplier ladder_;
  const CurveModel& model_ = ladder_.plan().model;
  SumBatch batch_{ladder_};
  std::vector<std::pair<Scalar, Scalar>> waiting_;
  PointWriter writer_;
};

}  // namespace

std::unique_ptr<Lines> x_functions(const Request& request) {
  return std::make_unique<XFunctions>(request);
}

}  // namespace ecbench
