#include "analysis/result/row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ecbench {

Row::Row() = default;
Row::Row(std::vector<NamedValue> fields) : fields_(std::move(fields)) {}

Row& Row::put(FieldName name, Value value) {
  for (NamedValue& entry : fields_) {
    if (entry.name == name) {
      entry.value = std::move(value);
      return *this;
    }
  }
  // A sweep keeps up to 100,000 rows, so they grow in steps and do not double.
  constexpr std::size_t step = 8;
  if (fields_.size() == fields_.capacity()) fields_.reserve(fields_.size() + step);
  fields_.push_back({name.str(), std::move(value)});
  return *this;
}

Row& Row::set_null(const FieldNames& names) { return copy(Row(), names); }

Row& Row::copy(const Row& other, const FieldNames& names) {
  for (const FieldName name : names) put(name, other.value(name));
  return *this;
}

Row& Row::copy(const Row& other) {
  for (const NamedValue& entry : other.fields_) put(entry.name, entry.value);
  return *this;
}

const Value& Row::value(FieldName name) const {
  static const Value null;
  for (const NamedValue& entry : fields_) {
    if (entry.name == name) return entry.value;
  }
  return null;
}

std::string Row::text(FieldName name) const { return value(name).text(); }

bool Row::has(FieldName name) const {
  return std::any_of(fields_.begin(), fields_.end(),
                     [&](const NamedValue& entry) { return entry.name == name; });
}

bool Row::operator==(const Row& other) const { return fields_ == other.fields_; }

Value::Value() = default;
Value::Value(bool value) : data_(value) {}
Value::Value(std::int64_t value) : data_(value) {}
Value::Value(double value) {
  if (std::isfinite(value)) data_ = value;
}
Value::Value(std::string value) : data_(std::move(value)) {}
Value::Value(const char* value) : data_(std::string(value)) {}
Value::Value(List value) : data_(std::move(value)) {}
Value::Value(Row value) : data_(std::move(value)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::optional<double> Value::number() const {
  if (const auto* integer = std::get_if<std::int64_t>(&data_)) return static_cast<double>(*integer);
  if (const auto* real = std::get_if<double>(&data_)) return *real;
  return std::nullopt;
}

std::optional<std::int64_t> Value::whole() const {
  if (const auto* integer = std::get_if<std::int64_t>(&data_)) return *integer;
  constexpr double exact_below = 0x1p53;
  const double real = number().value_or(NAN);
  if (!(std::abs(real) < exact_below) || real != std::floor(real)) return std::nullopt;
  return static_cast<std::int64_t>(real);
}

std::string Value::text() const {
  if (const auto* string = std::get_if<std::string>(&data_)) return *string;
  if (const auto* truth = std::get_if<bool>(&data_)) return *truth ? "true" : "false";
  if (const auto* integer = std::get_if<std::int64_t>(&data_)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&data_)) return fmt::format("{}", *real);
  return {};
}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

Row& set_refusal(Row& row, const Unsupported& refusal) {
  row.set(field::status, Status::unsupported)
      .set(field::reason, refusal.what())
      .set(field::cause, refusal.cause);
  return refusal.missing.empty() ? row : row.set(field::missing, refusal.missing);
}

void throw_obstacle(const Row& row) {
  const std::optional<Cause> cause = row.get(field::cause);
  if (cause) throw Unsupported(*cause, row.get(field::reason), row.get(field::missing));
  throw CheckFailed(row.get(field::id) + " failed: " + row.get(field::reason));
}

}  // namespace ecbench
