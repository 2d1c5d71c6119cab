// A cell in another process: another build of ecbench for `ab`, or this one under valgrind.
// That process runs `ecbench worker`, and answers one request at a time.
#pragma once

#include "analysis/cells/cell.hpp"
#include "analysis/host/process.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

/// Reads the file of a `rule`, from a folder.
using RuleLoader = void (*)(AlgorithmSpec&, const std::filesystem::path&);
/// Reads the files that coordinates name, from a folder.
using CoordinatesLoader = CoordinateSpec (*)(const std::string& text, const std::string& start);

/// The worker's end. It returns when standard input ends.
void serve(RuleLoader load_rule, CoordinatesLoader load_coordinates);

/// A wrong point, or the end of the process, in a worker.
struct WorkerFault : CheckFailed {
  using CheckFailed::CheckFailed;
};

/// The asking end. Every request may throw Unsupported or WorkerFault.
class Worker {
 public:
  /// `command` runs an ecbench. `waiting` is called while a reply is awaited, and may throw.
  /// Throws InputError when the program is not one that can serve.
  explicit Worker(std::vector<std::string> command, std::function<void()> waiting = {});

  /// Builds the cell and sets it up, in place of the one before.
  void load(const Cell& cell);
  /// Checks it against the reference.
  void verify();
  /// Checks every answer that was timed.
  void conclude();

  struct Pace {
    std::size_t unit;  ///< operations in a call
    double seconds;    ///< of a call, roughly
  };
  Pace pace();

  /// Readies this many operations' inputs, and goes back to the first.
  void prepare(std::size_t operations);
  /// The cycles for one of the next `operations`, after a short warm-up.
  double time(std::size_t operations);
  /// Has callgrind dump the count of the first inputs. Returns how many operations that was.
  std::size_t dump_instructions();

  /// For a new worker under memcheck: runs the cell on a scalar of each class, marked as secret.
  /// Only those operations are reported. Returns how many they were.
  std::size_t run_on_secrets(const Cell& cell);

  /// Waits for the process to end by itself, so that its files are whole.
  void finish();

  [[nodiscard]] const Child& process() const { return child_; }

 private:
  std::string ask(const std::string& request);

  Child child_;
  std::function<void()> waiting_;
};

}  // namespace ecbench
