// A record of how the planner made a method, from which another processor makes the same one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

namespace ecbench {

/// Is told of each object that the planner makes in an arena, and of its constructor's arguments.
/// The other processor's pointers and limbs may be narrower, so values are taken apart until only
/// numbers, addresses and bytes of one layout are left. No number may depend on `limb_bits`.
class Transcript {
 public:
  /// The compiler's name for `name_of<T>`, which holds that of T; or a name as it stands.
  using Type = const char*;

  /// The values between `open` and `close`, or `made`, are the members or arguments of a `type`.
  virtual void open(Type type) = 0;
  virtual void close() = 0;
  virtual void made(Type type, const void* object) = 0;
  /// Constants that the arena now keeps.
  virtual void copied(const void* first, std::size_t bytes) = 0;

  /// `type` is null where the number converts to whatever takes it.
  virtual void number(Type type, std::int64_t value) = 0;
  /// The same for an array.
  virtual void bytes(Type type, const void* first, std::size_t count) = 0;
  /// A pointer or a span.
  virtual void address(const void* first, std::size_t bytes) = 0;
  /// False, with nothing noted, unless the object is in the arena or the context. `type` is null
  /// for a base class.
  virtual bool reference(Type type, const void* object) = 0;
  /// A value that cannot be taken apart.
  [[noreturn]] virtual void refuse(Type type) = 0;

  /// What is made between these two is put off, as a function that returns `result`.
  virtual void open_function() = 0;
  virtual void close_function(const void* result) = 0;

 protected:
  ~Transcript() = default;
};

namespace transcription {

template <class T>
Transcript::Type name_of() {
  return __PRETTY_FUNCTION__;
}

template <class T>
inline constexpr bool is_span = false;
template <class T>
inline constexpr bool is_span<std::span<T>> = true;
template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t size>
inline constexpr bool is_array<std::array<T, size>> = true;

/// What holds a pointer, a size or a limb is aligned as one.
template <class T>
inline constexpr bool has_one_layout = std::is_trivially_copyable_v<T> && alignof(T) <= 4;
/// Limbs too, since a wide one has the bytes of two narrow ones.
template <class T>
inline constexpr bool travels_as_bytes = has_one_layout<T> || std::is_integral_v<T>;

template <std::size_t>
struct Anything {
  template <class T>
  operator T&() const;
};

template <class T, std::size_t... i>
constexpr std::size_t count_members(std::index_sequence<i...> /*at most*/) {
  if constexpr (sizeof...(i) == 0 || requires { T{Anything<i>()...}; }) {
    return sizeof...(i);
  } else {
    return count_members<T>(std::make_index_sequence<sizeof...(i) - 1>());
  }
}

/// 17 stands for any more. Each item of a C array would count.
template <class T>
inline constexpr std::size_t member_count = count_members<T>(std::make_index_sequence<17>());

template <class T>
concept SmallAggregate = std::is_aggregate_v<T> && member_count<T> <= 16;

template <class T>
auto members(const T& value) {
  constexpr std::size_t count = member_count<T>;
#define ECBENCH_MEMBERS(n, ...)        \
  if constexpr (count == (n)) {        \
    const auto& [__VA_ARGS__] = value; \
    return std::tie(__VA_ARGS__);      \
  }
  ECBENCH_MEMBERS(1, a)
  ECBENCH_MEMBERS(2, a, b)
  ECBENCH_MEMBERS(3, a, b, c)
  ECBENCH_MEMBERS(4, a, b, c, d)
  ECBENCH_MEMBERS(5, a, b, c, d, e)
  ECBENCH_MEMBERS(6, a, b, c, d, e, f)
  ECBENCH_MEMBERS(7, a, b, c, d, e, f, g)
  ECBENCH_MEMBERS(8, a, b, c, d, e, f, g, h)
  ECBENCH_MEMBERS(9, a, b, c, d, e, f, g, h, i)
  ECBENCH_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
  ECBENCH_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
  ECBENCH_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  ECBENCH_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  ECBENCH_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  ECBENCH_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  ECBENCH_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef ECBENCH_MEMBERS
  if constexpr (count == 0) return std::tie();
}

template <class T>
void note(Transcript& out, const T& value);

template <class T, class Values>
void note_parts(Transcript& out, const Values& values) {
  out.open(name_of<T>());
  std::apply([&](const auto&... each) { (note(out, each), ...); }, values);
  out.close();
}

/// A class that is no aggregate, and holds a pointer, a size or a limb, gives those of its
/// constructor as the tuple `arguments()`, or has a `transcribe` of its own.
template <class T>
void note_object(Transcript& out, const T& value) {
  if constexpr (requires { value.transcribe(out); }) {
    value.transcribe(out);
  } else if constexpr (requires { value.arguments(); }) {
    note_parts<T>(out, value.arguments());
  } else if constexpr (is_array<T>) {
    if constexpr (travels_as_bytes<typename T::value_type>) {
      out.bytes(nullptr, &value, sizeof value);
    } else {
      out.open("");
      for (const auto& item : value) note(out, item);
      out.close();
    }
  } else if constexpr (SmallAggregate<T>) {
    note_parts<T>(out, members(value));
  } else {
    if (!has_one_layout<T>) out.refuse(name_of<T>());
    out.bytes(name_of<T>(), &value, sizeof value);
  }
}

template <class T>
void note(Transcript& out, const T& value) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    out.number(sizeof(T) <= 4 ? name_of<T>() : nullptr, static_cast<std::int64_t>(value));
  } else if constexpr (std::is_function_v<std::remove_pointer_t<T>>) {
    value == nullptr ? out.address(nullptr, 0) : out.refuse(name_of<T>());
  } else if constexpr (std::is_pointer_v<T> || std::is_null_pointer_v<T>) {
    out.address(value, 0);
  } else if constexpr (is_span<T>) {
    value.empty() ? out.bytes(nullptr, nullptr, 0) : out.address(value.data(), value.size_bytes());
  } else if (!out.reference(std::is_polymorphic_v<T> ? nullptr : name_of<T>(), &value)) {
    note_object(out, value);
  }
}

}  // namespace transcription
}  // namespace ecbench
