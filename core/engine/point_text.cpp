#include "core/engine/point_text.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/base/expression.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"
#include "core/curve/element_text.hpp"
#include "core/curve/orders.hpp"
#include "core/curve/reference.hpp"
#include "core/engine/multiplier.hpp"

namespace ecbench {
namespace {

constexpr std::size_t digits_per_limb = limb_bits / 4;

constexpr auto hex_pairs = [] {
  constexpr std::string_view digits = "0123456789abcdef";
  std::array<std::array<char, 2>, 256> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = {digits[i / 16], digits[i % 16]};
  return all;
}();

void write_hex(char* out, const FieldInteger& value, std::size_t bytes) {
  for (std::size_t i = bytes; i-- > 0; out += 2) {
    std::copy_n(hex_pairs[value[i / sizeof(Limb)] >> (8 * (i % sizeof(Limb))) & 0xff].data(), 2,
                out);
  }
}

bool read_hex(FieldInteger& value, std::string_view digits) {
  for (std::size_t i = 0; !digits.empty(); ++i) {
    const std::size_t count = std::min(digits.size(), digits_per_limb);
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(end - count, end, value[i], 16).ptr != end) return false;
    digits.remove_suffix(count);
  }
  return true;
}

/// The x and y of a point other than the neutral element.
const Point& coordinates_of(const Curve& curve, const Point& p) {
  static constexpr Point origin;
  return curve.holds_origin && p.x == origin.x ? origin : p;
}

void append_sec1(std::string& text, const Curve& curve, const Point& point,
                 std::string_view prefix) {
  if (point.is_infinity()) {
    text += "00";
    return;
  }
  const Point& p = coordinates_of(curve, point);
  const bool compressed = prefix != "04";
  text += prefix;
  const std::size_t start = text.size(), bytes = curve.field_bytes();
  text.resize(start + (compressed ? 2 : 4) * bytes);
  write_hex(&text[start], p.x, bytes);
  if (!compressed) write_hex(&text[start + 2 * bytes], p.y, bytes);
}

void append_bytes(std::string& text, std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) text.append(hex_pairs[byte].data(), 2);
}

std::string_view without_prefix(std::string_view hex) {
  return hex.substr(has_hex_prefix(hex) ? 2 : 0);
}

using Bytes = std::array<std::uint8_t, Compression::most_bytes>;

}  // namespace

Encoding parse_encoding(std::string_view name, const Curve& curve) {
  const std::vector<std::string> names = {"sec1", "compressed", "decimal", "rfc8032", "rfc7748"};
  const std::string known = match_name("encoding", name, names);
  for (const auto& form : forms()) {
    if (form->encoding != known || form.get() == curve.form) continue;
    throw InputError(fmt::format("{} encodes points of {} curves, and {} is in {} form", known,
                                 form->adjective, curve.name, curve.form->adjective));
  }
  return static_cast<Encoding>(std::ranges::find(names, known) - names.begin());
}

void read_hex_bytes(std::span<std::uint8_t> bytes, std::string_view text, const std::string& what) {
  if (text.size() != 2 * bytes.size()) {
    throw InputError(fmt::format("{} {} has {} characters, but must be {} hex digits", what,
                                 in_quotes(text), text.size(), 2 * bytes.size()));
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const char* const digits = text.data() + 2 * i;
    if (std::from_chars(digits, digits + 2, bytes[i], 16).ptr != digits + 2) {
      throw InputError(what + " " + in_quotes(text) + " has a character that is not a hex digit");
    }
  }
}

std::string point_text(const Curve& curve, const Point& p) {
  std::string text;
  append_sec1(text, curve, p, "04");
  return text;
}

PointWriter::PointWriter(CurvePtr curve, Encoding encoding)
    : curve_(std::move(curve)),
      encoding_(encoding),
      group_(make_group(*curve_, "affine", "auto")),
      compression_(curve_->form->compression(*curve_)) {}

void PointWriter::append(std::string& text, const Point& p) const {
  Bytes bytes;
  const Point& xy = coordinates_of(*curve_, p);
  switch (encoding_) {
    case Encoding::sec1:
      return append_sec1(text, *curve_, p, "04");
    case Encoding::compressed:
      return append_sec1(text, *curve_, p, curve_->form->is_odd(xy, group_->field()) ? "03" : "02");
    case Encoding::decimal:
      text += p.is_infinity()
                  ? "O"
                  : "(" + to_integer(xy.x).get_str() + ", " + to_integer(xy.y).get_str() + ")";
      return;
    case Encoding::rfc8032:
      compression_->write(std::span(bytes).first(compression_->bytes()), p, group_->field());
      return append_bytes(text, std::span(bytes).first(compression_->bytes()));
    case Encoding::rfc7748:
      write_little_endian(bytes, p.x);
      return append_bytes(text, std::span(bytes).first(curve_->field_bytes()));
  }
}

struct PointReader::State {
  State(CurvePtr its_curve, Encoding encoding)
      : curve(std::move(its_curve)),
        group(make_group(*curve, "affine", "auto")),
        compression(encoding == Encoding::rfc8032 ? curve->form->compression(*curve) : nullptr),
        largest(to_field_integer(curve->field->size - 1)),
        neutral(curve->form->neutral.plain()) {}

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError("point " + in_quotes(text) + " " + cause);
  }
  [[noreturn]] void refuse_as_off_curve(const std::string& detail = {}) const {
    refuse("is not on the curve " + curve->name + detail);
  }

  void require_reduced(bool reduced) const {
    if (!reduced) refuse_as_off_curve(": a coordinate is outside its field");
  }
  [[nodiscard]] bool is_reduced(const FieldInteger& value) const {
    return !std::lexicographical_compare(largest.rbegin(), largest.rend(), value.rbegin(),
                                         value.rend());
  }

  /// Here and below, (0, 0) is not the neutral element but a pair of coordinates.
  void require_on_curve(const Point& p) const {
    std::array<Limb, max_affine_limbs> affine;
    group->read({affine.data()}, p);
    if (p.is_infinity() ? !reference::on_curve(*curve, 0, 0) : !group->on_curve({affine.data()})) {
      refuse_as_off_curve();
    }
  }

  /// Textbooks write -1 for p - 1.
  [[nodiscard]] Point read_pair(std::pair<Integer, Integer> pair) const {
    for (Integer* value : {&pair.first, &pair.second}) {
      if (*value < 0) *value += curve->p;
      require_reduced(curve->field->holds(*value));
    }
    const Point p = ExactPoint{pair.first, pair.second}.plain();
    require_on_curve(p);
    return p;
  }

  [[nodiscard]] Point read_compressed(std::string_view hex) const {
    Bytes storage;
    const std::span bytes = std::span(storage).first(compression->bytes());
    read_hex_bytes(bytes, hex, "point");
    Point p;
    if (const char* flaw = compression->read(p, bytes, false, group->field())) {
      refuse("is no RFC 8032 point of " + curve->name + ": " + flaw);
    }
    return p.is_infinity() ? neutral : p;
  }

  [[nodiscard]] Point read_sec1(std::string_view hex) const {
    const std::size_t width = 2 * curve->field_bytes();
    const bool compressed = hex.starts_with("02") || hex.starts_with("03");
    if (!compressed && !hex.starts_with("04")) {
      refuse("is not G, (x, y) or SEC 1 hex, which is 00 or starts with 02, 03 or 04" + advice());
    }
    const std::size_t length = 2 + (compressed ? 1 : 2) * width;
    if (hex.size() != length) {
      refuse(fmt::format("has {} hex digits, but {} point on {} has {}{}", hex.size(),
                         compressed ? "a compressed" : "an uncompressed", curve->name, length,
                         advice()));
    }
    Point p;
    if (!read_hex(p.x, hex.substr(2, width)) || !read_hex(p.y, hex.substr(2 + width))) {
      refuse("has a character that is not a hex digit");
    }
    require_reduced(is_reduced(p.x) && is_reduced(p.y));
    if (!compressed) {
      require_on_curve(p);
    } else if (!curve->form->lift_x(p, hex[1] == '3', *curve, group->field())) {
      // That leaves out the points of order 2.
      const auto y = curve->n % 2 == 0 ? reference::y_at(*curve, to_integer(p.x), hex[1] == '3')
                                       : std::nullopt;
      if (!y) refuse_as_off_curve(": no point of the subgroup of G has this x");
      p.y = to_field_integer(*y);
    }
    return p;
  }

  [[nodiscard]] std::string advice() const {
    const std::string& encoding = curve->form->encoding;
    return encoding.empty() ? "" : "; for an RFC's strings, give --encoding " + encoding;
  }

  void require_in_subgroup(const Point& p) {
    if (curve->has_prime_order || curve->allows_every_point) return;
    const ExactPoint point{to_integer(p.x), to_integer(p.y)};
    if (has_order_dividing_n(point) && is_multiple_of_g(point)) return;
    const CurveModel model = model_for(curve, curve->form->general_system);
    const bool small = reference::multiply(*model.curve, curve->h, model.into(point)).neutral;
    refuse("is outside the subgroup of G on " + curve->name +
           (small ? ": it has small order" : "") +
           (is_counted() && curve->has_generator && curve->form->has_every_point(*curve)
                ? "; a curve without G and n allows every point"
                : ""));
  }

  [[nodiscard]] bool is_counted() const { return curve->field_bits <= max_counted_bits; }

  [[nodiscard]] bool has_order_dividing_n(const ExactPoint& p) {
    if (!curve->n_is_odd_prime) return reference::multiply(*curve, curve->n, p).neutral;
    if (!checker) {
      checker.emplace(Request{.curve = curve,
                              .algorithm = algorithm_with("wnaf"),
                              .coordinates = curve->form->general_system});
    }
    const CurveModel& model = checker->plan().model;
    const Point image = model.into(p).plain();
    Point product;
    checker->multiply(product, {curve->reduce(-1), image});
    return !image.is_infinity() && product == reference::negate(*model.curve, image);
  }

  /// Only for the primes that n shares with h can a curve have several subgroups of one order. On
  /// a curve that is not counted, their points pass.
  [[nodiscard]] bool is_multiple_of_g(const ExactPoint& p) {
    if (!is_counted() || gcd(curve->n, curve->h) == 1) return true;
    Integer rest = curve->n;
    while (gcd(rest, curve->h) > 1) rest /= gcd(rest, curve->h);
    if (!shared_part) {
      shared_part.emplace(*curve,
                          reference::multiply(*curve, rest, exact(*curve, curve->generator)),
                          curve->n / rest);
    }
    return shared_part->of(reference::multiply(*curve, rest, p)).has_value();
  }

  CurvePtr curve;
  GroupPtr group;
  std::unique_ptr<const Compression> compression;
  ElementReader read_element = element_reader(*curve);
  FieldInteger largest;
  Point neutral;  ///< zeros unless it has coordinates
  std::optional<Multiplier> checker;
  std::optional<Logarithms> shared_part;
  std::string_view text;  ///< what is being read
};

PointReader::PointReader(CurvePtr curve, Encoding encoding)
    : state_(std::make_unique<State>(std::move(curve), encoding)) {}
PointReader::~PointReader() = default;

Point PointReader::read(std::string_view text) {
  State& state = *state_;
  if (text == "G" || text == "g") return state.curve->generator;
  state.text = text;
  std::string_view hex = without_prefix(text);
  std::string joined;
  if (hex.find(':') != std::string_view::npos || hex.find(' ') != std::string_view::npos) {
    hex = joined = without_group_marks(hex);
  }
  // SEC 1's points are told from RFC 8032's by their length.
  const std::size_t width = 2 * state.curve->field_bytes();
  const bool compressed = state.compression &&
                          (hex.size() == 2 * state.compression->bytes() ||
                           (hex != "00" && hex.size() != 2 + width && hex.size() != 2 + 2 * width));
  if (text == "O" || text == "o" || (hex == "00" && !compressed)) return {};
  Point p;
  if (!is_bracketed(text)) {
    p = compressed ? state.read_compressed(hex) : state.read_sec1(hex);
  } else if (auto pair = parse_coordinates(text, state.read_element)) {
    p = state.read_pair(std::move(*pair));
  } else {
    return {};
  }
  if (!p.is_infinity() && p == state.neutral) return {};
  state.require_in_subgroup(p);
  return p.is_infinity() ? plain(*state.curve, ExactPoint{}) : p;
}

}  // namespace ecbench
