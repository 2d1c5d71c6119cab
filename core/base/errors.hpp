#pragma once

#include <stdexcept>
#include <string>

namespace ecbench {

/// The user's input is wrong. The message names the value and the cause; the exit status is 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A valid request that cannot exist or does not fit in memory. The message is the reason.
struct Unsupported : std::runtime_error {
  explicit Unsupported(const std::string& reason, std::string lacked = {})
      : std::runtime_error(reason), missing(std::move(lacked)) {}

  /// The optional dependency or processor feature that this machine lacks, when that is the cause.
  std::string missing;
};

/// Something that ecbench checked is wrong. A cell is `failed`, and the exit status is 1.
struct CheckFailed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Code on an emulated processor faulted, or did not end.
struct GuestFault : CheckFailed {
  using CheckFailed::CheckFailed;
};

/// An algorithm's own check found a table entry that is not on the curve.
struct CorruptTable : CheckFailed {
  using CheckFailed::CheckFailed;
};

}  // namespace ecbench
