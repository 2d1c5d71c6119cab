// What goes to standard error: warnings and progress. Every command has --quiet, which stops both.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ecbench {

void set_quiet(bool quiet);

bool prints_to_terminal();
/// Whether standard output is a terminal that wants colour.
bool wants_colour();
/// $COLUMNS, or else the width of standard output if it is a terminal.
std::optional<std::size_t> terminal_width();

/// Prints one line, after "warning: ".
void warn(std::string_view message);
/// Prints one line as it is.
void inform(std::string_view message);

/// A bar with the time left. It appears only on a terminal, once the work has taken a second, and
/// is erased at the end. For one thread.
class Progress {
 public:
  /// `total` is in any unit that is roughly proportional to time.
  explicit Progress(double total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `done` of the total is finished, and `label` names the work at hand. Cheap to call often.
  void update(double done, std::string_view label = {});

 private:
  using Clock = std::chrono::steady_clock;

  double total_;
  bool visible_;
  Clock::time_point start_;
  Clock::time_point next_drawing_;
};

/// Erases the bar, if one is showing, until its next update.
void erase_progress();

}  // namespace ecbench
