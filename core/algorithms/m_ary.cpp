// wu2025's method: row i holds multiples of B^i P, so a product is one entry a digit and no
// doubling.
#include "core/algorithms/algorithm.hpp"
#include "core/algorithms/table.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/radix.hpp"

namespace ecbench {
namespace {

constexpr int most_rows = 1200;

/// A `sparse` row holds only the multiples by powers of two, and a digit adds one for each set bit.
template <bool sparse>
class MAry final : public Method {
 public:
  MAry(const Context& context, const RadixDigits& digits, bool checked)
      : group_(context.group),
        radix_(digits),
        checked_(checked),
        row_size_(sparse ? std::bit_width(digits.radix() - 1) : digits.radix() - 1),
        table_(context.affine(context.table_use(), row_size_ * digits.rows())),
        work_(context.accumulators(context.building_use(), 2)),
        writer_(context, context.building_use(), table_.size),
        digits_(context.arena.scratch<std::int32_t>(digits.rows())) {}

  void recode(const Scalar& k, const Scalar& /*l*/) override {
    radix_.recode(k, blinding_.next(), digits_);
  }

  void precompute(const Point& p) override {
    group_.read(table_[0], p);
    group_.set(work_[0], table_[0]);
    writer_.start(table_);
    for (int row = 0; row < radix_.rows(); ++row) {
      sparse ? write_powers(work_[0], work_[1]) : write_multiples(work_[0], work_[1]);
    }
    writer_.flush();
  }

  void check_table() const override {
    for (std::size_t i = 0; checked_ && i < table_.size; ++i) {
      if (!group_.on_curve(table_[i])) throw CorruptTable("a table entry is not on the curve");
    }
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    for (int row = 0; row < radix_.rows(); ++row) {
      const Points<Affine> entries = table_.slice(row * row_size_, row_size_);
      if constexpr (sparse) {
        for (unsigned bits = digits_[row]; bits != 0; bits &= bits - 1) {
          group_.add(r, entries[std::countr_zero(bits)], false);
        }
      } else if (digits_[row] != 0) {
        group_.add(r, entries[digits_[row] - 1], false);
      }
    }
  }

 private:
  /// Both write the row of `base`, and multiply `base` by B.
  void write_multiples(Accumulator base, Accumulator step) {
    group_.set(step, base);
    writer_.push(base);
    group_.double_times(base, 1);
    for (std::size_t j = 1; j < row_size_; ++j) {
      writer_.push(base);
      group_.add(base, step, false);
    }
  }

  void write_powers(Accumulator base, Accumulator power) {
    group_.set(power, base);
    group_.set_infinity(base);
    for (std::size_t j = 0; radix_.radix() >> j != 0; ++j) {
      if (j > 0) group_.double_times(power, 1);
      if (j < row_size_) writer_.push(power);
      if ((radix_.radix() >> j & 1) != 0) group_.add(base, power, false);
    }
  }

  const Group& group_;
  RadixDigits radix_;
  bool checked_;
  std::size_t row_size_;
  Points<Affine> table_;
  Points<Accumulator> work_;
  AffineWriter writer_;
  std::int32_t* digits_;
  Random blinding_{1};
};

RadixDigits digits_for(const AlgorithmSpec& spec, const Curve& curve) {
  return {curve, spec.integer("d"), spec.values.contains("blind") && spec.flag("blind")};
}

Parameter check_parameter() {
  return flag_parameter("check", "true", "test every table entry against the curve's equation");
}

template <bool sparse>
std::unique_ptr<Recoding> recoding(const AlgorithmSpec& spec, const Setting& setting) {
  return radix_recoding(digits_for(spec, setting.curve), sparse);
}

template <bool sparse>
std::unique_ptr<Method> method(const AlgorithmSpec& spec, const Context& context) {
  return std::make_unique<MAry<sparse>>(context, digits_for(spec, context.curve),
                                        spec.flag("check"));
}

}  // namespace

Algorithm m_ary_algorithm() {
  return {
      .name = "m-ary",
      .description = "d rows of B - 1 multiples, where B is the d-th root of n; no doublings",
      .source = "wu2025 Alg. 3",
      .made_for = Shape::fixed_base,
      .parameters =
          {integer_parameter(
               "d", 1, most_rows, "auto",
               "rows; auto: from the batch by Lambert's W; best: the true minimum of d(B + batch)",
               {"best"}),
           check_parameter(),
           flag_parameter("blind", "false", "add a random 64-bit multiple of n to each scalar")},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            const std::size_t batch = has_fixed_base(setting.shape) ? setting.batch : 1;
            const bool blinded = spec.flag("blind");
            if (spec.word("d") == "best") {
              spec.values["d"] = std::to_string(best_rows(setting.curve, batch, blinded));
            }
            spec.choose_integer("d", lambert_rows(setting.curve, batch, blinded));
          },
      .recoding = recoding<false>,
      .method = method<false>};
}

Algorithm m_ary_binary_algorithm() {
  return {.name = "m-ary-binary",
          .description = "m-ary with only the power-of-two entries of each row stored",
          .source = "wu2025 section 3.6",
          .made_for = Shape::fixed_base,
          .parameters = {integer_parameter("d", 1, most_rows, "auto",
                                           "rows; auto: ln p, which makes B 3"),
                         check_parameter()},
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                spec.choose_integer("d", natural_rows(setting.curve));
              },
          .recoding = recoding<true>,
          .method = method<true>};
}

}  // namespace ecbench
