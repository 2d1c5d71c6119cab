// What every command produces and every output format consumes.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ecbench {

class Value;
struct Field;
using List = std::vector<Value>;

/// Named values, in the order in which they were first set.
class Row {
 public:
  Row();
  /// The names must differ.
  explicit Row(std::vector<Field> fields);

  /// Adds the field, or replaces its value.
  Row& set(std::string_view name, Value value);
  /// Null when there is no such field.
  [[nodiscard]] const Value& get(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }

  bool operator==(const Row& other) const;

 private:
  std::vector<Field> fields_;
};

/// A JSON value. What was not measured is null; so is a number that is not finite.
class Value {
 public:
  using Data = std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Row>;

  Value();
  Value(bool value);
  Value(std::int64_t value);
  Value(double value);
  Value(std::string value);
  Value(const char* value);
  Value(List value);
  Value(Row value);
  template <std::integral T>
  Value(T value) : Value(static_cast<std::int64_t>(value)) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  // Out of line, so that the variant's code is compiled once.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  [[nodiscard]] const Data& data() const { return data_; }
  [[nodiscard]] bool is_null() const { return data_.index() == 0; }
  /// An integer or a real; nothing for any other value.
  [[nodiscard]] std::optional<double> number() const;
  /// A string, or a number or truth value spelled out; empty for any other value.
  [[nodiscard]] std::string text() const;
  /// Null for any other value.
  [[nodiscard]] const List* list() const { return std::get_if<List>(&data_); }
  [[nodiscard]] const Row* row() const { return std::get_if<Row>(&data_); }

  bool operator==(const Value& other) const;

 private:
  Data data_;
};

struct Field {
  std::string name;
  Value value;

  bool operator==(const Field&) const = default;
};

/// The contents of a result file.
struct Document {
  bool complete = true;
  Row tool;
  Row machine;
  Row config;
  std::vector<Row> results;
};

}  // namespace ecbench
