#include "cli/mul/terms.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/keys/key_point.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/base/notation.hpp"
#include "core/base/numeral.hpp"

namespace ecbench {
namespace {

constexpr unsigned char separator = 0xfe;
constexpr unsigned char other = 0xff;

/// For each byte: its value as a hex digit, `separator` or `other`.
constexpr auto byte_classes = [] {
  std::array<unsigned char, 256> classes{};
  classes.fill(other);
  for (unsigned char i = 0; i < 10; ++i) classes['0' + i] = i;
  for (unsigned char i = 0; i < 6; ++i) classes['a' + i] = classes['A' + i] = 10 + i;
  for (const unsigned char c : std::string_view(" \t,;\"")) classes[c] = separator;
  return classes;
}();

unsigned class_of(char c) { return byte_classes[static_cast<unsigned char>(c)]; }

/// Plain digits of base 10 or 16 that fit a Scalar, without the allocations of `parse_integer`,
/// which would cost a good part of a fixed-base multiplication. Nothing for any other text.
template <unsigned base>
std::optional<Scalar> read_plain_digits(std::string_view digits) {
  constexpr std::size_t digits_per_step = 15;
  if (digits.empty() || digits.size() > max_field_bits / 4) return std::nullopt;
  Scalar k;
  std::size_t used = 0;
  for (std::size_t at = 0; at < digits.size(); at += digits_per_step) {
    Limb carry = 0;
    Limb scale = 1;
    for (const char c : digits.substr(at, digits_per_step)) {
      const unsigned digit = class_of(c);
      if (digit >= base) return std::nullopt;
      carry = carry * base + digit;
      scale *= base;
    }
    for (std::size_t i = 0; i < used; ++i) {
      const DoubleLimb product = DoubleLimb{k.limbs[i]} * scale + carry;
      k.limbs[i] = static_cast<Limb>(product);
      carry = static_cast<Limb>(product >> limb_bits);
    }
    if (carry != 0) k.limbs[used++] = carry;
  }
  return k;
}

bool is_operator(char c) { return c == '+' || c == '-' || c == '*' || c == '/' || c == '^'; }

/// Where the value goes on after the spaces at `at`, since an operator stands beside them; or `at`.
std::size_t past_spaces_in_expression(std::string_view line, std::size_t at) {
  const std::size_t next = line.find_first_not_of(' ', at);
  if (next == at || next == std::string_view::npos || class_of(line[next]) == separator) return at;
  const bool is_sign = line[next] == '+' || line[next] == '-';
  const bool operator_follows =
      is_operator(line[next]) && (!is_sign || line.substr(next + 1).starts_with(' '));
  return operator_follows || is_operator(line[at - 1]) ? next : at;
}

/// The end of the value that starts at `at`.
std::size_t end_of_value(std::string_view line, std::size_t at) {
  for (int depth = 0; at < line.size(); ++at) {
    if (class_of(line[at]) == separator && depth <= 0) {
      const std::size_t next = past_spaces_in_expression(line, at);
      if (next == at) break;
      at = next;
    }
    if (class_of(line[at]) != other) continue;
    if (line[at] == '(' || line[at] == '[' || line[at] == '{') ++depth;
    if (line[at] == ')' || line[at] == ']' || line[at] == '}') --depth;
  }
  return at;
}

bool is_decimal(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return class_of(c) < 10; });
}

/// Refuses what a spreadsheet may leave in a line, and `split_values` would pass over.
void refuse_damaged_cells(std::string_view line, std::span<const std::string_view> values) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(in_quotes(line) + " " + cause);
  };
  const auto cell_ends = [](std::string_view gap) {
    return std::ranges::count_if(gap, [](char c) { return c == ',' || c == ';'; });
  };
  if (values.empty() && trimmed(line) == "\"\"") refuse("is an empty cell");
  const char* after_last = line.data();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string_view gap(after_last, values[i].data());
    after_last = values[i].data() + values[i].size();
    if (cell_ends(gap) > (i == 0 ? 0 : 1))
      refuse(fmt::format("has an empty cell before value {}", i + 1));
    if (i % 2 == 1 && gap == "," && is_decimal(values[i - 1]) && values[i].size() <= 3 &&
        values[i].find_first_not_of('0') == std::string_view::npos) {
      refuse(
          "seems to have a decimal comma: write a whole number, and O for the point at infinity");
    }
  }
  const std::string_view rest(after_last, line.data() + without_comment(line).size());
  if (values.size() % 2 == 1 && cell_ends(rest) > 0) {
    refuse("has an empty cell in place of a point: write G for the generator");
  }
}

/// As "1,234" is. No point in hex has three digits.
void refuse_thousands(std::span<const std::string_view> values) {
  for (std::size_t i = 1; i < values.size(); i += 2) {
    const std::string_view number(values[i - 1].data(), values[i].data() + values[i].size());
    if (values[i].size() != 3 || !is_decimal(values[i]) ||
        number.size() != values[i - 1].size() + 4 || number[number.size() - 4] != ',')
      continue;
    throw InputError(in_quotes(number) +
                     " seems to have a comma between thousands: write the digits alone");
  }
}

/// Whether every second value has the length of a point in hex.
bool reads_as_terms(std::string_view argument, const Curve& curve) {
  std::vector<std::string_view> values;
  split_values(argument, values);
  const std::size_t width = 2 * curve.field_bytes();
  for (std::size_t i = 1; i < values.size(); i += 2) {
    const std::size_t size = without_group_marks(values[i]).size();
    if (values[i] != "00" && size != width && size != 2 + width && size != 2 * width &&
        size != 2 + 2 * width) {
      return false;
    }
  }
  return values.size() % 2 == 0;
}

}  // namespace

std::string line_of(const std::vector<std::string>& arguments, const CurvePtr& curve,
                    const Spelling& spelling) {
  std::string line;
  std::vector<std::string_view> values;
  for (const std::string& argument : arguments) {
    if (argument.find_first_of(" \n#,") != std::string::npos && names_key(argument)) {
      line += public_point(argument, curve, *spelling.encoding) + ' ';
      continue;
    }
    if (!is_grouped_hex(argument)) {
      line += argument + ' ';
      continue;
    }
    split_values(line, values);
    const bool is_point = values.size() % 2 == 1;
    const bool all_decimal = argument.find_first_not_of("0123456789 ") == std::string::npos;
    if (is_point) {
      line += without_group_marks(argument);
    } else if (!spelling.little_endian && (all_decimal || reads_as_terms(argument, *curve))) {
      line += argument;
    } else {
      line += replace_all(trimmed(one_line(argument)), " ", ":");
    }
    line += ' ';
  }
  return std::string(trimmed(line));
}

SumReader::SumReader(const CurvePtr& curve, Spelling spelling)
    : curve_(curve),
      spelling_(std::move(spelling)),
      points_(curve, {spelling_.encoding, spelling_.hex, spelling_.given_curve != nullptr}) {}

Scalar SumReader::read_scalar(std::string_view text) const {
  if (spelling_.little_endian) return curve_->reduce(unreduced(text));
  if (!spelling_.hex) warn_if_padded(text, curve_.get());
  if (spelling_.encoding->little_endian) warn_of_byte_order(text);
  const std::optional<Scalar> plain = text.starts_with("0x") ? read_plain_digits<16>(text.substr(2))
                                      : spelling_.hex        ? read_plain_digits<16>(text)
                                                             : read_plain_digits<10>(text);
  warn_if_too_long(text, spelling_.hex, *curve_);
  if (plain && mpn_cmp(plain->limbs.data(), curve_->order.limbs.data(), Scalar::max_limbs) < 0) {
    return *plain;
  }
  return curve_->reduce(unreduced(text));
}

Point SumReader::read_point(std::string_view text) {
  if (const auto known = key_points_.find(text); known != key_points_.end()) return known->second;
  try {
    return points_.read(text);
  } catch (const InputError&) {
    if (!names_key(text)) throw;
  }
  const Point p = points_.read(public_point(std::string(text), curve_, *spelling_.encoding));
  if (!text.starts_with('{')) key_points_.emplace(text, p);
  return p;
}

Integer SumReader::unreduced(std::string_view text) const {
  if (text == "G" || (is_bracketed(text) && text.find(',') != std::string_view::npos)) {
    throw InputError(in_quotes(text) +
                     " stands in place of a scalar: each term is a scalar and then a point, so P + "
                     "Q is '1 P 1 Q'");
  }
  const ScalarSpelling spelling{spelling_.hex, spelling_.little_endian};
  if (!spelling_.given_curve) return parse_scalar(text, curve_.get(), spelling);
  const mpq_class k = parse_scalar_value(text, spelling_.given_curve.get(), spelling);
  if (k.get_den() == 1) return k.get_num();
  throw InputError(in_quotes(text) +
                   " is a fraction, which is taken modulo n; --whole-curve needs an integer");
}

std::vector<Integer> SumReader::unreduced_scalars() const {
  std::vector<Integer> scalars;
  for (std::size_t i = 0; i < values_.size(); i += 2) scalars.push_back(unreduced(values_[i]));
  return scalars;
}

/// Beside little-endian points, bare hex of their length is likely a string of bytes too.
void SumReader::warn_of_byte_order(std::string_view scalar) const {
  static bool warned = false;
  if (warned || !spelling_.hex || scalar.size() != points_.digits()) return;
  warned = true;
  warn(fmt::format(
      "the scalar {} is read big-endian, although {} writes points little-endian; for a string of "
      "bytes, give --little-endian",
      in_quotes(scalar), spelling_.encoding->name));
}

/// Ethereum's calls are one string: two points to add, or each point with a scalar of 32 bytes
/// after it.
void SumReader::split_call_data() {
  constexpr std::size_t scalar_digits = 64;
  const std::string_view data = values_[0].substr(has_hex_prefix(values_[0]) ? 2 : 0);
  const std::size_t term_digits = points_.digits() + scalar_digits;
  if (data.size() == 2 * points_.digits() && data.size() > 2 * scalar_digits) {
    call_data_ =
        fmt::format("1 {} 1 {}", data.substr(0, points_.digits()), data.substr(points_.digits()));
    return split_values(call_data_, values_);
  }
  if (data.size() == points_.digits() && data.size() > scalar_digits) {
    throw InputError(in_quotes(values_[0]) + " is as long as a point, and has no scalar with it");
  }
  if (data.empty() || data.size() % term_digits != 0) return;
  call_data_.clear();
  for (std::size_t at = 0; at < data.size(); at += term_digits) {
    call_data_ += fmt::format("0x{} {} ", data.substr(at + points_.digits(), scalar_digits),
                              data.substr(at, points_.digits()));
  }
  split_values(call_data_, values_);
}

void split_values(std::string_view line, std::vector<std::string_view>& values) {
  line = without_comment(line);
  values.clear();
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (class_of(line[at]) == separator) continue;
    const std::size_t start = std::exchange(at, end_of_value(line, at));
    values.push_back(line.substr(start, at - start));
  }
}

Shape shape_of(const Sum& sum, const AlgorithmSpec& algorithm) {
  const std::size_t terms =
      std::max<std::size_t>(sum.k.size(), made_for(algorithm).terms == 2 ? 2 : 1);
  return {terms, sum.on_generator && terms <= 2 ? 1U : 0U};
}

std::optional<std::pair<Scalar, Scalar>> read_x_operands(std::string_view line,
                                                         const CurvePtr& curve) {
  std::vector<std::string_view> values;
  split_values(line, values);
  if (values.empty()) return {};
  refuse_damaged_cells(line, values);
  if (values.size() > 2) {
    throw InputError(fmt::format("{} has {} values; with rfc7748 write a scalar and a u",
                                 in_quotes(line), values.size()));
  }
  const auto read = [&](std::string_view hex, const std::string& what) {
    std::vector<std::uint8_t> bytes(curve->field_bytes());
    try {
      read_hex_bytes(bytes, without_group_marks(hex));
    } catch (const BadPoint& error) {
      throw InputError(what + " " + in_quotes(hex) + " " + error.what());
    }
    return read_little_endian(bytes);
  };
  const Scalar k = read(values[0], "scalar");
  const bool on_generator = values.size() == 1 || lower_case(values[1]) == "g";
  if (on_generator) return std::pair(k, to_scalar(curve->gx));
  try {
    return std::pair(k, read(values[1], "u"));
  } catch (const InputError&) {
    if (!names_key(values[1])) throw;
  }
  const Encoding& encoding = find_encoding("rfc7748", *curve);
  return std::pair(k, read(public_point(std::string(values[1]), curve, encoding), "u"));
}

bool SumReader::read(std::string_view line, Sum& sum) {
  split_values(line, values_);
  refuse_damaged_cells(line, values_);
  if (points_.digits() > 0) refuse_thousands(values_);
  const bool may_be_a_call = spelling_.encoding->in_call_data && !spelling_.little_endian;
  if (values_.size() == 1 && may_be_a_call) split_call_data();
  if (values_.size() > 1 && values_.size() % 2 == 1) {
    throw InputError(
        fmt::format("{} has {} values; write 'k', or pairs as in 'k P l Q'. Spaces separate "
                    "values, so join groups of hex by colons, or give them as one argument",
                    in_quotes(without_comment(line)), values_.size()));
  }
  for (std::size_t i = 0; i < values_.size(); i += 2) {
    if (sum.k.size() == Shape::most_terms) {
      throw InputError(
          fmt::format("the sum has more than the limit of {} terms", Shape::most_terms));
    }
    const Scalar k = read_scalar(values_[i]);
    const Point p = values_.size() == 1 ? curve_->generator : read_point(values_[i + 1]);
    if (sum.k.empty()) sum.on_generator = p == curve_->generator;
    sum.k.push_back(k);
    sum.p.push_back(p);
  }
  return !values_.empty();
}

}  // namespace ecbench
