// How a main loop tells a trace which digit it is working on.
#pragma once

#include <cstdint>

namespace ecbench {

/// The operations up to the next report serve the digit at this position. Any doublings among them,
/// or whatever else the method shifts by, lead there over digits that are 0.
struct DigitReport {
  /// For the `value` of a digit that is plainly the multiple that is added at its position.
  static constexpr std::int32_t as_added = INT32_MIN;

  std::int32_t position = -1;  ///< negative where the operations serve no single digit
  std::int32_t value = as_added;
  bool from_the_right = false;
};

class DigitWatcher {
 public:
  virtual void reach(DigitReport digit) = 0;

 protected:
  ~DigitWatcher() = default;
};

}  // namespace ecbench
