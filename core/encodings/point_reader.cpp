#include "core/encodings/point_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/expression.hpp"
#include "core/base/names.hpp"
#include "core/curve/element_text.hpp"
#include "core/curve/generator.hpp"

namespace ecbench {
namespace {

/// `joined` keeps the digits where they had to be copied.
PointText point_text_of(std::string_view typed, std::string& joined) {
  const std::string_view hex = typed.substr(has_hex_prefix(typed) ? 2 : 0);
  const bool grouped = hex.find(':') != hex.npos || hex.find(' ') != hex.npos;
  if (grouped) joined = without_group_marks(hex);
  return {typed, grouped ? joined : hex};
}

/// SEC 1's forms are read on every curve. Another must be long enough to be told from a slip of the
/// pen, and must not have their length, as RFC 8032's has on Ed448.
bool is_read_unasked(const Encoding& encoding, const Codec& codec, const Plane& plane) {
  if (encoding.name == "sec1" || encoding.name == "compressed") return true;
  return plane.is_wide() && codec.digits() > 0 && codec.owns_its_length() &&
         codec.digits() != 2 + plane.digits();
}

/// Solidity's verifiers list the parts of an element the other way round.
std::string advice_on_parts(const Curve& curve, const ExactPoint& p) {
  const FiniteField& field = *curve.field;
  const auto swapped = [&](const Integer& a) {
    return field.joined(field.part(a, 1), field.part(a, 0));
  };
  if (field.degree == 1 || !curve.form->satisfies(curve, {swapped(p.x), swapped(p.y)})) return {};
  return "; it is if each coordinate has c1 first, as in Ethereum's verifiers, so write them as "
         "[c0, c1]";
}

}  // namespace

PointReader::PointReader(const CurvePtr& curve, PointSpelling spelling)
    : curve_(curve),
      spelling_(spelling),
      plane_(std::make_unique<Plane>(curve)),
      chosen_(spelling.encoding->codec(*plane_)),
      read_element_(element_reader(*curve)),
      neutral_(curve->form->neutral.plain()),
      subgroup_(curve) {
  for (const Encoding& encoding : encodings()) {
    if (&encoding == spelling.encoding || !encoding.is_defined_on(plane_->curve())) continue;
    Reading& other = others_.emplace_back(Reading{&encoding, encoding.codec(*plane_)});
    other.unasked = is_read_unasked(encoding, *other.codec, *plane_);
  }
}

Point PointReader::read(std::string_view text) {
  if (text == "G" || text == "g") return curve_->generator;
  if (text == "O" || text == "o") return {};
  std::string joined;
  try {
    return admitted(is_bracketed(text) ? read_bracketed(text)
                                       : read_encoded(point_text_of(text, joined)));
  } catch (const BadPoint& error) {
    throw InputError("point " + in_quotes(text) + " " + error.what());
  }
}

std::vector<const PointReader::Reading*> PointReader::identified(const PointText& text) const {
  std::vector<const Reading*> found;
  for (const Reading& other : others_) {
    if (other.unasked && other.codec->fits(text)) found.push_back(&other);
  }
  return found;
}

WrittenPoint PointReader::read_encoded(const PointText& text) const {
  const Codec* codec = chosen_.get();
  if (!codec->fits(text)) {
    const std::vector<const Reading*> fitting = identified(text);
    if (fitting.empty()) refuse_as_unknown(text);
    codec = fitting[0]->codec.get();
    if (fitting.size() > 1 && !codec->confirms_itself(text)) {
      throw BadPoint(fmt::format(
          "could be in {0} or in {1}, which may mean different points; give --encoding {0} or "
          "--encoding {1}",
          fitting[0]->encoding->name, fitting[1]->encoding->name));
    }
  }
  try {
    return codec->read(text);
  } catch (const BadPoint&) {
    if (const std::optional<WrittenPoint> p = read_confirmed(text)) return *p;
    throw;
  }
}

/// Forms of one length that hold both coordinates are told apart by the curve's equation.
std::optional<WrittenPoint> PointReader::read_confirmed(const PointText& text) const {
  for (const Reading* other : identified(text)) {
    if (!plane_->is_wide() || !other->codec->confirms_itself(text)) continue;
    try {
      return other->codec->read(text);
    } catch (const BadPoint&) {
      continue;
    }
  }
  return {};
}

void PointReader::refuse_as_unknown(const PointText& text) const {
  std::vector<std::string> lengths, flags;
  const auto note = [&](const Encoding& encoding, const Codec& codec, bool is_read) {
    if (is_read && codec.digits() > 0) {
      lengths.push_back(fmt::format("{}{} in {}", codec.digits(),
                                    lengths.empty() ? " hex digits" : "", encoding.name));
    } else if (codec.fits(text) || (encoding.x_function && text.hex.size() == plane_->digits())) {
      flags.push_back("--encoding " + encoding.name);
    }
  };
  note(*spelling_.encoding, *chosen_, true);
  for (const Reading& other : others_) note(*other.encoding, *other.codec, other.unasked);
  if (text.hex.empty() || text.hex.find_first_not_of("0123456789abcdefABCDEF") != text.hex.npos) {
    throw BadPoint("is not G, (x, y), a key, or hex in SEC 1 or another encoding");
  }
  std::string cause = fmt::format(
      "has {} hex digits, but a point on {} has {}; SEC 1 hex starts with 04, or compressed with "
      "02 or 03",
      text.hex.size(), plane_->curve().name, fmt::join(lengths, ", "));
  if (!flags.empty()) cause += fmt::format("; it may need {}", fmt::join(flags, " or "));
  throw BadPoint(cause);
}

WrittenPoint PointReader::read_bracketed(std::string_view text) const {
  try {
    return read_pair(text, spelling_.hex);
  } catch (const BadPoint& error) {
    throw BadPoint(error.what() + advice_on_pair(text));
  } catch (const InputError& error) {
    throw InputError(error.what() + advice_on_pair(text));
  }
}

WrittenPoint PointReader::read_pair(std::string_view text, bool hex) const {
  const Curve& curve = plane_->curve();
  auto pair = parse_coordinates(text, [&](std::string_view part) {
    return hex && !is_grouped_hex(part) ? read_element_(with_hex_prefixes(part))
                                        : read_element_(part);
  });
  if (!pair) return {.neutral = true};
  // Textbooks write -1 for p - 1.
  for (Integer* value : {&pair->first, &pair->second}) {
    if (*value < 0) *value += curve.p;
  }
  const Point xy{plane_->element(pair->first), plane_->element(pair->second)};
  if (xy.is_infinity() && curve.form->neutral.neutral && !plane_->holds(xy)) {
    return {.neutral = true};
  }
  if (plane_->holds(xy)) return {xy};
  const ExactPoint p = WrittenPoint{xy}.exact();
  plane_->refuse_as_off_curve(advice_on_form(curve, p) + advice_on_parts(curve, p));
}

/// What would make a refused pair a point of the curve.
std::string PointReader::advice_on_pair(std::string_view text) const {
  try {
    (void)read_pair(text, !spelling_.hex);
    return spelling_.hex ? "; --hex reads coordinates as hex too, and in decimal it is a point"
                         : "; as hex it is a point, so give --hex, or 0x before each coordinate";
  } catch (const InputError&) {
    return {};
  }
}

Point PointReader::admitted(const WrittenPoint& p) {
  if (p.neutral || (!p.xy.is_infinity() && p.xy == neutral_)) return {};
  if (subgroup_.is_everything() && !curve_->written && !p.xy.is_infinity()) return p.xy;
  const ExactPoint point = curve_->written ? curve_->written->into(p.exact()) : p.exact();
  if (subgroup_.holds(point)) return plain(*curve_, point);
  if (spelling_.whole_curve) {
    throw BadPoint("shows that the cofactor h of " + curve_->name +
                   " is wrong: h times n times the point is not infinity");
  }
  throw BadPoint(fmt::format("is outside the subgroup of G on {}{}; --whole-curve takes it",
                             curve_->name,
                             subgroup_.has_small_order(point) ? ": it has small order" : ""));
}

}  // namespace ecbench
