// What every command produces and every output format consumes.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "analysis/result/fields.hpp"

namespace ecbench {

struct NamedValue;
template <class T>
struct Typed;

/// Named values, in the order in which they were first set. Code reaches them through the keys of
/// `field`. Fields that are not in that table, as in a file from a later release, are kept too.
class Row {
 public:
  Row();
  /// The names must differ.
  explicit Row(std::vector<NamedValue> fields);

  /// Adds the field, or replaces its value. `{}` and an empty optional are null.
  template <class T>
  Row& set(FieldKey<T> key, std::type_identity_t<Typed<T>> typed) {
    return put(key, std::move(typed.value));
  }
  /// A string, which is empty for null; a pointer to a List or Row; the Value of a mixed field; or
  /// else an optional T. A stored value of another type counts as null.
  template <class T>
  [[nodiscard]] decltype(auto) get(FieldKey<T> key) const;

  Row& set_null(const FieldNames& names);
  /// Sets these fields to the values that `other` has.
  Row& copy(const Row& other, const FieldNames& names);
  /// Sets every field that `other` has.
  Row& copy(const Row& other);

  /// For a field that is chosen at run time: `set`; its value, which is null when there is no such
  /// field; and that value's `text`.
  Row& put(FieldName name, Value value);
  [[nodiscard]] const Value& value(FieldName name) const;
  [[nodiscard]] std::string text(FieldName name) const;
  [[nodiscard]] bool has(FieldName name) const;
  [[nodiscard]] const std::vector<NamedValue>& fields() const { return fields_; }

  bool operator==(const Row& other) const;

 private:
  std::vector<NamedValue> fields_;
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
  template <Spelled T>
  Value(T word) : Value(spelling(word)) {}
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
  /// The same, where it is whole.
  [[nodiscard]] std::optional<std::int64_t> whole() const;
  /// A string, or a number or truth value spelled out; empty for any other value.
  [[nodiscard]] std::string text() const;
  /// Null for any other value.
  [[nodiscard]] const List* list() const { return std::get_if<List>(&data_); }
  [[nodiscard]] const Row* row() const { return std::get_if<Row>(&data_); }

  bool operator==(const Value& other) const;

 private:
  Data data_;
};

struct NamedValue {
  std::string name;
  Value value;

  bool operator==(const NamedValue&) const = default;
};

/// What a field of type T can be set to. A whole number stays whole in a field of reals.
template <class U, class T>
concept Fits = std::same_as<U, T> || (std::same_as<T, Value> && std::convertible_to<U, Value>) ||
               (std::same_as<T, std::string> && std::convertible_to<U, std::string>) ||
               (std::integral<U> && !std::same_as<U, bool> &&
                (std::same_as<T, double> || std::same_as<T, std::int64_t>));

template <class T>
struct Typed {
  Value value;

  Typed() = default;
  template <Fits<T> U>
  Typed(U given) : value(std::move(given)) {}
  template <Fits<T> U>
  Typed(const std::optional<U>& given) : value(given) {}
};

template <class T>
decltype(auto) Row::get(FieldKey<T> key) const {
  const Value& stored = value(key);
  if constexpr (std::same_as<T, Value>) {
    return stored;
  } else if constexpr (std::same_as<T, std::string>) {
    return stored.text();
  } else if constexpr (std::same_as<T, double>) {
    return stored.number();
  } else if constexpr (std::same_as<T, std::int64_t>) {
    return stored.whole();
  } else if constexpr (Spelled<T>) {
    return word_spelled<T>(stored.text());
  } else if constexpr (std::same_as<T, bool>) {
    const bool* truth = std::get_if<bool>(&stored.data());
    return truth != nullptr ? std::optional(*truth) : std::nullopt;
  } else {
    return std::get_if<T>(&stored.data());
  }
}

/// For a field that is null when there is nothing to say.
inline std::optional<std::string> text_or_null(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

/// Makes the row `unsupported`, and says why.
Row& set_refusal(Row& row, const Unsupported& refusal);

/// Throws what made a row without figures so: Unsupported or CheckFailed.
[[noreturn]] void throw_obstacle(const Row& row);

/// Named values that are no row of results, such as a file's `machine`, and take any name.
class Record : public Row {
 public:
  Record() = default;
  Record(Row row) : Row(std::move(row)) {}

  Record& set(std::string_view name, Value value) {
    put(name, std::move(value));
    return *this;
  }
  [[nodiscard]] const Value& get(std::string_view name) const { return value(name); }
  [[nodiscard]] bool has(std::string_view name) const { return Row::has(name); }
};

/// The contents of a result file.
struct Document {
  bool complete = true;
  Record tool;
  Record machine;
  Record config;
  std::vector<Row> results;
};

inline bool times_recoding(const Row& row) { return row.get(field::recoding_timed).value_or(true); }

/// Whether its cell ran on an emulated processor, where every figure is exact.
inline bool is_emulated(const Row& row) {
  const std::string target = row.get(field::target);
  return !target.empty() && target != "host";
}

}  // namespace ecbench
