// A way to write points. Each is a file of this folder, and a line of registry.inc.
#pragma once

#include <memory>
#include <vector>

#include "core/encodings/plane.hpp"

namespace ecbench {

/// A point as it was typed, where that is neither a name nor in brackets.
struct PointText {
  std::string_view typed;
  std::string_view hex;  ///< less any `0x` and the marks between groups
};

/// An encoding on one curve. The plane outlives it.
class Codec {
 public:
  explicit Codec(const Plane& plane) : plane_(plane) {}
  virtual ~Codec() = default;

  virtual void write(std::string& text, const WrittenPoint& p) const = 0;

  /// How many hex digits it reads for a point other than the neutral element; 0 if it reads none.
  [[nodiscard]] virtual std::size_t digits() const { return 0; }
  /// Whether the text has the length and the flags of what it reads.
  [[nodiscard]] virtual bool fits(const PointText& text) const {
    return digits() > 0 && text.hex.size() == digits();
  }
  /// False where other programs write other forms of this length, so that it must be named.
  [[nodiscard]] virtual bool owns_its_length() const { return true; }
  /// Whether text that fits holds both x and y, so that the curve's equation confirms its reading.
  [[nodiscard]] virtual bool confirms_itself(const PointText& /*text*/) const { return false; }
  /// A point of the curve, from text that fits. Throws BadPoint.
  [[nodiscard]] virtual WrittenPoint read(const PointText& /*text*/) const {
    throw BadPoint("is not read in this encoding");
  }

 protected:
  const Plane& plane_;
};

struct Encoding {
  std::string name;
  std::string description;
  std::string curves = "all curves";  ///< those that `is_defined_on` takes, in words
  bool (*is_defined_on)(const Curve&) = [](const Curve&) { return true; };
  std::unique_ptr<const Codec> (*codec)(const Plane&) = nullptr;
  /// If any: why a user who names it on this curve may well mean another.
  std::string (*caution)(const Curve&) = [](const Curve&) { return std::string(); };
  bool little_endian = false;
  /// Whether Ethereum's calls put such a point before each scalar of 32 bytes, in one string.
  bool in_call_data = false;
  /// Whether a line is the operands of RFC 7748's function, and so holds no points.
  bool x_function = false;
};

/// For an encoding's `codec`.
template <class Kind>
std::unique_ptr<const Codec> make_codec(const Plane& plane) {
  return std::make_unique<Kind>(plane);
}

/// Every encoding. The first, `sec1`, is the default.
const std::vector<Encoding>& encodings();

/// By name in any letter case. Throws InputError, also where it is not defined on the curve.
const Encoding& find_encoding(std::string_view name, const Curve& curve);

}  // namespace ecbench
