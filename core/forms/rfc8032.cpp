#include "core/forms/rfc8032.hpp"

#include "core/forms/field_values.hpp"

namespace ecbench {
namespace {

using Element = FieldInteger;

/// a^exponent, for an exponent that is mostly long runs of ones, as those near 2^k are.
Element power_by_runs(const FieldValues& f, const Element& a, const Scalar& exponent) {
  const auto run_below = [&](int end) {
    int start = end;
    while (exponent.bit(start - 1) != 0) --start;
    return static_cast<unsigned>(end - start);
  };
  int position = exponent.bit_length();
  if (position == 0) return f.small(1);
  std::array<Element, 11> ones;  // ones[i] is a to the number that is 2^i ones
  ones[0] = a;
  const int longest = static_cast<int>(std::bit_width(run_below(position))) - 1;
  for (int i = 0; i < longest; ++i) ones[i + 1] = f.mul(f.sqr(ones[i], 1 << i), ones[i]);
  Element power = ones[longest];
  int zeros = 0;
  for (position -= 1 << longest; position > 0;) {
    const int i = std::min(static_cast<int>(std::bit_width(run_below(position))) - 1, longest);
    if (i < 0) {
      ++zeros;
      --position;
    } else {
      power = f.mul(f.sqr(power, std::exchange(zeros, 0) + (1 << i)), ones[i]);
      position -= 1 << i;
    }
  }
  return f.sqr(power, zeros);
}

class Rfc8032 final : public Compression {
 public:
  explicit Rfc8032(const Curve& curve)
      : curve_(curve),
        by_power_(curve.p % 8 != 1),
        exponent_(to_scalar(curve.p >> (curve.p % 4 == 3 ? 2 : 3))),
        root_of_minus_one_(to_field_integer(modular_square_root(-1, curve.p).value_or(0))) {}

  [[nodiscard]] std::size_t bytes() const override { return curve_.field_bits / 8 + 1; }

  void write(std::span<std::uint8_t> out, const Point& p,
             const FieldView& /*field*/) const override {
    write_little_endian(out, p.is_infinity() ? Element{1} : p.y);
    out.back() |= static_cast<std::uint8_t>(p.x[0] << 7);
  }

  const char* read(Point& p, std::span<const std::uint8_t> in, bool negated,
                   const FieldView& field) const override {
    const bool odd = in.back() >> 7 != 0;
    const std::size_t sign = 8 * in.size() - 1;
    Scalar value = read_little_endian(in);
    value.limbs[sign / limb_bits] &= ~(Limb{1} << sign % limb_bits);
    if (!to_element(p.y, value, curve_)) return "it is not canonical: y is not below p";

    const FieldValues f(field);
    const Element yy = f.sqr(f.from(p.y));
    const Element u = f.sub(yy, f.small(1));
    const Element v =
        f.sub(f.mul(f.from(curve_.coefficients[1]), yy), f.from(curve_.coefficients[0]));
    if (u == Element{}) {
      if (odd) return "it is not canonical: x is 0, but its sign bit is set";
      p = p.y == Element{1} ? Point{} : Point{{}, p.y};
      return nullptr;
    }
    const std::optional<Element> x = root_of_ratio(f, u, v);
    if (!x) return "no point of the curve has this y";
    p.x = f.integer(*x);
    if ((p.x[0] % 2 == 1) != (odd != negated)) p.x = f.integer(f.sub({}, *x));
    return nullptr;
  }

 private:
  /// Unless p is 1 mod 8, u (uv)^exponent is a root of u/v, or of -u/v, with no inversion.
  [[nodiscard]] std::optional<Element> root_of_ratio(const FieldValues& f, const Element& u,
                                                     const Element& v) const {
    if (!by_power_) return square_root(f, f.mul(u, f.inv(v)), false, curve_.p);
    const auto is_root = [&](const Element& x) { return f.mul(f.sqr(x), v) == u; };
    Element x = f.mul(u, power_by_runs(f, f.mul(u, v), exponent_));
    if (is_root(x)) return x;
    x = f.mul(x, f.from(root_of_minus_one_));
    return is_root(x) ? std::optional(x) : std::nullopt;
  }

  const Curve& curve_;
  bool by_power_;
  Scalar exponent_;            ///< (p - 3) / 4 or (p - 5) / 8
  Element root_of_minus_one_;  ///< 0 where there is none
};

}  // namespace

std::unique_ptr<const Compression> rfc8032_compression(const Curve& curve) {
  return std::make_unique<Rfc8032>(curve);
}

}  // namespace ecbench
