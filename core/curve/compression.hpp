#pragma once

#include <cstdint>
#include <span>

#include "core/curve/curve.hpp"
#include "core/kernel/group/field_view.hpp"

namespace ecbench {

/// A curve's points as one coordinate and a sign, in the way that its form's standards write them.
class Compression {
 public:
  static constexpr std::size_t most_bytes = sizeof(FieldInteger) + 1;

  virtual ~Compression() = default;

  [[nodiscard]] virtual std::size_t bytes() const = 0;

  virtual void write(std::span<std::uint8_t> out, const Point& p, const FieldView& field) const = 0;

  /// Reads the point, or its negative. Returns what is wrong with the bytes, or null. Does not
  /// touch the heap, or test for the subgroup.
  virtual const char* read(Point& p, std::span<const std::uint8_t> in, bool negated,
                           const FieldView& field) const = 0;
};

/// The low `out.size()` bytes of a number, least significant first.
inline void write_little_endian(std::span<std::uint8_t> out, std::span<const Limb> limbs) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    const std::size_t at = i / sizeof(Limb);
    out[i] = at < limbs.size() ? static_cast<std::uint8_t>(limbs[at] >> 8 * (i % sizeof(Limb))) : 0;
  }
}

inline Scalar read_little_endian(std::span<const std::uint8_t> in) {
  Scalar value;
  for (std::size_t i = 0; i < in.size(); ++i) {
    value.limbs[i / sizeof(Limb)] |= Limb{in[i]} << 8 * (i % sizeof(Limb));
  }
  return value;
}

/// Whether `value` is an element of the curve's field; `element` then receives it.
bool to_element(FieldInteger& element, const Scalar& value, const Curve& curve);

}  // namespace ecbench
