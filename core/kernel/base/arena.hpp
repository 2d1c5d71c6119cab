#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "core/kernel/base/transcript.hpp"

namespace ecbench {

/// What a piece of an algorithm's memory is for.
enum class Purpose {
  static_table,   ///< points built once, at set-up
  table,          ///< points built in every operation
  scratch,        ///< accumulators, digits and other working memory of an operation
  term_scratch,   ///< the part of that which the threads of one sum share, as they do tables
  setup_scratch,  ///< working memory that only set-up needs
  state,          ///< a method's objects and the constants that it reads; counts as scratch
};

/// Exact bytes, without padding.
struct Footprint {
  /// Where each figure stops growing: beyond any machine's memory, yet safe to add up.
  static constexpr std::size_t most = SIZE_MAX / 16;

  std::size_t table_points = 0;
  std::size_t table_bytes = 0;  ///< the static part included
  std::size_t static_table_bytes = 0;
  std::size_t scratch_bytes = 0;  ///< the state included
  std::size_t state_bytes = 0;
  std::size_t setup_scratch_bytes = 0;
  std::size_t constant_bytes = 0;  ///< the part of the state that is copied constants

  /// The most that set-up or an operation needs at once, less the stack.
  [[nodiscard]] std::size_t peak_bytes() const {
    const std::size_t setup = static_table_bytes + state_bytes + setup_scratch_bytes;
    return setup > table_bytes + scratch_bytes ? setup : table_bytes + scratch_bytes;
  }
};

/// All the memory of one method, the method itself included. It is allocated while the method is
/// made, and nothing in it is ever destroyed. A counting arena sizes a method without building its
/// tables: it adds up the requests, and answers all but those for Purpose::state with null.
class Arena {
 public:
  enum class Mode { real, counting };

  explicit Arena(Mode mode) : mode_(mode) {}
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  /// Zeroed memory for `count` items of `item_bytes`; a table's items are points.
  void* allocate(Purpose purpose, std::size_t count, std::size_t item_bytes);

  /// Scratch for `count` values of a trivial type.
  template <class T>
  T* scratch(std::size_t count) {
    return static_cast<T*>(allocate(Purpose::scratch, count, sizeof(T)));
  }

  /// Sets an item of such scratch while a method is made, when the scratch may be null.
  template <class T>
  static void store(T* items, std::size_t i, const T& value) {
    if (items != nullptr) new (items + i) T(value);
  }

  template <class T, class... Arguments>
  T* make(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T>, "state must own nothing outside the arena");
    Transcript* const out = transcript();
    if constexpr (hosted) {
      if (out != nullptr) out->open(transcription::name_of<T>());
      if (out != nullptr) (transcription::note(*out, arguments), ...);
      transcribe(nullptr);  // the constructor runs again there, with all that it makes
    }
    T* const made =
        new (allocate(Purpose::state, 1, sizeof(T))) T(std::forward<Arguments>(arguments)...);
    transcribe(out);
    if (out != nullptr) out->made(transcription::name_of<T>(), made);
    return made;
  }

  /// Keeps constants.
  template <class Values, class T = std::remove_cv_t<typename Values::value_type>>
  std::span<const T> copy(const Values& values) {
    T* const kept = static_cast<T*>(allocate(Purpose::state, values.size(), sizeof(T)));
    std::copy(values.begin(), values.end(), kept);
    footprint_.constant_bytes += values.size() * sizeof(T);
    if (Transcript* const out = transcript()) {
      if (!transcription::travels_as_bytes<T>) out->refuse(transcription::name_of<T>());
      out->copied(kept, values.size() * sizeof(T));
    }
    return {kept, values.size()};
  }

  /// Calls `add` for each index of [first, last), which must all make the same requests. A
  /// counting arena calls it once and multiplies, so that a long sum is sized at once.
  template <class Add>
  void repeat(std::size_t first, std::size_t last, const Add& add) {
    const Footprint before = footprint_;
    for (std::size_t i = first; i < last; ++i) {
      add(i);
      if (mode_ == Mode::counting) return count_again(before, last - first - 1);
    }
  }

  [[nodiscard]] bool only_counts() const { return mode_ == Mode::counting; }
  [[nodiscard]] const Footprint& footprint() const { return footprint_; }

  /// From now on `make` and `copy` are noted there, unless it is null.
  void transcribe(Transcript* out) { transcript_ = out; }

 protected:
  ~Arena() = default;

  /// Zeroed, and aligned for any scalar type. It does not return when there is too little.
  virtual void* take(Purpose purpose, std::size_t bytes) = 0;

 private:
  static constexpr bool hosted = __STDC_HOSTED__ != 0;

  [[nodiscard]] Transcript* transcript() const { return hosted ? transcript_ : nullptr; }
  void count_again(const Footprint& before, std::size_t times);

  Mode mode_;
  Footprint footprint_;
  Transcript* transcript_ = nullptr;
};

}  // namespace ecbench
