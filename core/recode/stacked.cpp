#include "core/recode/stacked.hpp"

namespace ecbench {
namespace {

class Stacked final : public Recoding {
 public:
  Stacked(std::unique_ptr<Recoding> of_k, std::unique_ptr<Recoding> of_l)
      : of_k_(std::move(of_k)), of_l_(std::move(of_l)) {}

  [[nodiscard]] int scalars() const override { return 2; }

  [[nodiscard]] std::string radix() const override {
    const std::string first = of_k_->radix(), second = of_l_->radix();
    return first == second ? first : first + " and " + second;
  }

  void digits(const Scalar& k, const Scalar& l, DigitRows& rows) const override {
    DigitRows below;
    of_k_->digits(k, {}, rows);
    of_l_->digits(l, {}, below);
    rows.insert(rows.end(), below.begin(), below.end());
    trim(rows);
  }

  /// A one-scalar recoding weighs each digit alone, so the first can weigh the rows of both.
  [[nodiscard]] Weight weight(const DigitRows& rows) const override { return of_k_->weight(rows); }

 private:
  std::unique_ptr<Recoding> of_k_, of_l_;
};

}  // namespace

std::unique_ptr<Recoding> stacked(std::unique_ptr<Recoding> of_k, std::unique_ptr<Recoding> of_l) {
  return std::make_unique<Stacked>(std::move(of_k), std::move(of_l));
}

}  // namespace ecbench
