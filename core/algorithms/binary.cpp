// Methods that store no point but P.
#include "core/algorithms/table_method.hpp"
#include "core/recode/one_scalar.hpp"

namespace ecbench {
namespace {

int binary_digit(const Scalar& k, int /*length*/, int i) { return k.bit(i); }
int mof_digit_of(const Scalar& k, int /*length*/, int i) { return mof_digit(k, i); }

/// `digit` gives the digits from position 0 to the scalar's bit length.
template <int (*digit)(const Scalar& k, int length, int i)>
class LeftToRight final : public TableMethod {
 public:
  using TableMethod::TableMethod;

  void evaluate(Accumulator r) override {
    Horner sum(group_, r);
    const int length = k().bit_length();
    if (length == 0) return;
    for (int i = length; i >= 0; --i) {
      const int d = digit(k(), length, i);
      // Complementary recoding ends an even scalar in -2, which is two subtractions.
      for (int copies = std::abs(d); copies > 0; --copies) sum.add(i, table(), 0, d < 0);
    }
    sum.finish();
  }
};

/// Adds 2^i P for each digit, made as it goes: of the scalar itself (w = 1) or of its NAF (w = 2).
template <int w>
class RightToLeft final : public TableMethod {
 public:
  explicit RightToLeft(const Context& context)
      : TableMethod(context), power_(context.accumulators(Use::scratch, 1)) {}

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    group_.set(power_[0], base());
    const int length = k().bit_length();
    int doubled = 0;
    for (int i = 0, carry = 0; i < length || carry != 0; ++i) {
      const int d = wnaf_digit(k().bits(i, 2) + carry, w);
      carry = (k().bit(i) + carry - d) / 2;
      if (d == 0) continue;
      group_.double_times(power_[0], i - doubled);
      doubled = i;
      group_.add(r, power_[0], d < 0);
    }
  }

 private:
  Points<Accumulator> power_;
};

}  // namespace

Algorithm double_and_add_algorithm() {
  return {.name = "double-and-add",
          .description = "Binary, from the left",
          .source = "padhy2022 Alg. 2",
          .recoding = recoding_by<binary_recoding>,
          .method = plain_method<LeftToRight<binary_digit>>};
}

Algorithm double_and_add_rtl_algorithm() {
  return {.name = "double-and-add-rtl",
          .description = "Binary, from the right",
          .source = "babenko2021 Alg. 1",
          .recoding = recoding_by<binary_recoding>,
          .method = plain_method<RightToLeft<1>>};
}

Algorithm naf_rtl_algorithm() {
  return {.name = "naf-rtl",
          .description = "Non-adjacent form, from the right",
          .source = "babenko2021 Alg. 3",
          .recoding = [](const auto&, const auto&) { return wnaf_recoding(2, false); },
          .method = plain_method<RightToLeft<2>>};
}

Algorithm mof_algorithm() {
  return {.name = "mof",
          .description = "Mutual opposite form",
          .source = "padhy2022 Alg. 5",
          .recoding = recoding_by<mof_recoding>,
          .method = plain_method<LeftToRight<mof_digit_of>>};
}

Algorithm complementary_algorithm() {
  return {.name = "complementary",
          .description = "Complementary recoding",
          .source = "padhy2022 Alg. 6",
          .recoding = recoding_by<complementary_recoding>,
          .method = plain_method<LeftToRight<complementary_digit>>};
}

}  // namespace ecbench
