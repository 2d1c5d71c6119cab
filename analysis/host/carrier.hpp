// Values as the text of a message to another ecbench.
#pragma once

#include <iomanip>
#include <limits>
#include <sstream>
#include <utility>

#include "analysis/result/row.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

/// Writes or reads values in one order, so that one function describes both directions.
template <bool writing>
struct Carrier {
  std::stringstream& stream;

  template <class... T>
  void operator()(T&... values) {
    (one(values), ...);
  }

  /// False at the end of a request from an older build.
  [[nodiscard]] bool goes_on() const { return writing || stream.rdbuf()->in_avail() > 0; }

  template <class T>
  void one(T& value) {
    if constexpr (writing) {
      stream << ' ' << value;
    } else {
      stream >> value;
    }
  }
  void one(std::string& text) {
    auto quoted = std::quoted(text);
    one(quoted);
  }
  template <class T>
  void one(std::vector<T>& values) {
    std::size_t size = values.size();
    one(size);
    values.resize(size);
    for (T& value : values) one(value);
  }

  void one(std::monostate& /*null*/) {}
  void one(NamedValue& field) { (*this)(field.name, field.value); }
  void one(Row& row) {
    std::vector<NamedValue> fields = row.fields();
    one(fields);
    row = Row(std::move(fields));
  }
  void one(Value& value) {
    static const Value::Data blanks[] = {{},     false, std::int64_t{0}, 0.0, std::string(),
                                         List(), Row()};
    std::size_t type = value.data().index();
    one(type);
    Value::Data data = writing ? value.data() : blanks[type];
    const auto carry = [&]<class T>(T& held) {
      one(held);
      if constexpr (!writing && !std::same_as<T, std::monostate>) value = std::move(held);
    };
    std::visit(carry, data);
  }
};

/// A Message has a member `carry`, which gives all its values to a Carrier.
template <class Message>
std::string encode(Message message) {
  std::stringstream stream;
  stream.precision(std::numeric_limits<double>::max_digits10);
  message.carry(Carrier<true>{stream});
  return stream.str();
}

/// Throws InputError.
template <class Message>
Message decode(std::stringstream& stream) {
  Message message;
  message.carry(Carrier<false>{stream});
  if (!stream) throw InputError("a malformed message");
  return message;
}

}  // namespace ecbench
