#include "core/recode/views/recoding.hpp"

#include <algorithm>
#include <numeric>

namespace ecbench {
namespace {

class Stacked final : public Recoding {
 public:
  Stacked(std::unique_ptr<Recoding> leading, std::unique_ptr<Recoding> rest, Shape shape)
      : leading_(std::move(leading)), rest_(std::move(rest)), shape_(shape) {}

  [[nodiscard]] int scalars() const override { return static_cast<int>(shape_.terms); }
  [[nodiscard]] bool needs_curve() const override {
    return leading_->needs_curve() || rest_->needs_curve();
  }
  [[nodiscard]] int period() const override {
    return needs_curve() ? 1 : std::lcm(leading_->period(), rest_->period());
  }

  [[nodiscard]] std::string radix() const override {
    const std::string first = leading_->radix(), second = rest_->radix();
    return first == second ? first : first + " and " + second;
  }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    leading_->digits(k[0], rows);
    DigitRows below;
    for (std::size_t i = 1; i < shape_.terms; ++i) {
      (i < shape_.leading() ? leading_ : rest_)->digits(k[i], below);
      for (auto& row : below) rows.push_back(std::move(row));
    }
    trim(rows);
  }

  /// A one-scalar recoding weighs each digit alone, so the first can weigh the rows of all.
  [[nodiscard]] Weight weight(const DigitRows& rows) const override {
    return leading_->weight(rows);
  }

  /// Term by term, since the rows of a long sum would fit in no memory.
  [[nodiscard]] int additions(const ScalarsIn& k, DigitRows& scratch) const override {
    int total = 0;
    for (std::size_t i = 0; i < shape_.terms; ++i) {
      total += (i < shape_.leading() ? leading_ : rest_)->additions(k[i], scratch);
    }
    return total;
  }

  [[nodiscard]] Model model() const override {
    if (needs_curve() || shape_.terms != 2) return Recoding::model();
    return {{leading_->model().lanes.front(), rest_->model().lanes.front()}};
  }

 private:
  std::unique_ptr<Recoding> leading_, rest_;
  Shape shape_;
};

}  // namespace

Model Recoding::model() const {
  throw NoChain("its digits are not a finite-state function of the scalar's bits");
}

std::unique_ptr<Recoding> stacked(std::unique_ptr<Recoding> leading, std::unique_ptr<Recoding> rest,
                                  Shape shape) {
  return std::make_unique<Stacked>(std::move(leading), std::move(rest), shape);
}

Weight Recoding::weight(const DigitRows& rows) const {
  Weight found;
  for (std::size_t i = 0; i < rows.front().size(); ++i) {
    int non_zero = 0;
    for (const auto& row : rows) non_zero += row[i] != 0 ? 1 : 0;
    found.additions += non_zero;
    found.columns += non_zero != 0 ? 1 : 0;
  }
  if (adds_columns()) found.additions = found.columns;
  return found;
}

void trim(DigitRows& rows) {
  std::size_t length = 0;
  for (auto& row : rows) {
    while (!row.empty() && row.back() == 0) row.pop_back();
    length = std::max(length, row.size());
  }
  for (auto& row : rows) row.resize(length);
}

}  // namespace ecbench
