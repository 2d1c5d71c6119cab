#include "core/recode/recoding.hpp"

#include <algorithm>
#include <numeric>

namespace ecbench {
namespace {

class SideBySide final : public Recoding {
 public:
  SideBySide(std::unique_ptr<Recoding> of_k, std::unique_ptr<Recoding> of_l)
      : of_k_(std::move(of_k)), of_l_(std::move(of_l)) {}

  [[nodiscard]] int scalars() const override { return 2; }
  [[nodiscard]] bool needs_curve() const override {
    return of_k_->needs_curve() || of_l_->needs_curve();
  }
  [[nodiscard]] int period() const override { return std::lcm(of_k_->period(), of_l_->period()); }

  void digits(const Scalar& k, const Scalar& l, DigitRows& rows) const override {
    DigitRows second;
    of_k_->digits(k, k, rows);
    of_l_->digits(l, l, second);
    for (auto& row : second) rows.push_back(std::move(row));
    trim(rows);
  }

  [[nodiscard]] Model model() const override {
    return {{of_k_->model().lanes.front(), of_l_->model().lanes.front()}};
  }

 private:
  std::unique_ptr<Recoding> of_k_;
  std::unique_ptr<Recoding> of_l_;
};

}  // namespace

Model Recoding::model() const {
  throw NoChain("its digits are not a finite-state function of the scalar's bits");
}

std::unique_ptr<Recoding> side_by_side(std::unique_ptr<Recoding> of_k,
                                       std::unique_ptr<Recoding> of_l) {
  return std::make_unique<SideBySide>(std::move(of_k), std::move(of_l));
}

Weight Recoding::weight(const DigitRows& rows) const {
  Weight found;
  for (std::size_t i = 0; i < rows.front().size(); ++i) {
    int non_zero = 0;
    for (const auto& row : rows) non_zero += row[i] != 0 ? 1 : 0;
    found.terms += non_zero;
    found.columns += non_zero != 0 ? 1 : 0;
  }
  if (adds_columns()) found.terms = found.columns;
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
