#include "cli/base/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "cli/base/text.hpp"

namespace ecbench {
namespace {

using namespace std::chrono_literals;

bool quiet_flag = false;
bool bar_showing = false;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

/// 0 for what is not a terminal.
std::size_t columns_of(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::size_t error_columns() {
  const std::size_t columns = columns_of(STDERR_FILENO);
  return columns > 0 ? columns : 80;
}

std::string time_left(double seconds) {
  const auto whole = static_cast<long>(std::min(seconds, 1e9)) + 1;
  if (whole < 60) return fmt::format("{} s left", whole);
  if (whole < 3600) return fmt::format("{} min {:02} s left", whole / 60, whole % 60);
  return fmt::format("{} h {:02} min left", whole / 3600, whole / 60 % 60);
}

/// A closed or full standard error must not end a run, so failures are ignored.
void write_error(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

void set_quiet(bool quiet) { quiet_flag = quiet; }

bool prints_to_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool wants_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

std::optional<std::size_t> terminal_width() {
  constexpr double narrowest = 30, widest = 1000;
  double columns = read_number(environment("COLUMNS")).value_or(0);
  if (columns < 1) columns = static_cast<double>(columns_of(STDOUT_FILENO));
  if (columns < 1) return std::nullopt;
  return static_cast<std::size_t>(std::clamp(columns, narrowest, widest));
}

void warn(std::string_view message) { inform("warning: " + std::string(message)); }

void inform(std::string_view message) {
  if (quiet_flag) return;
  erase_progress();
  write_error(std::string(message) + '\n');
}

void erase_progress() {
  if (bar_showing) write_error('\r' + std::string(error_columns() - 1, ' ') + '\r');
  bar_showing = false;
}

Progress::Progress(double total)
    : total_(total),
      visible_(!quiet_flag && total > 0 && is_terminal(STDERR_FILENO)),
      start_(Clock::now()),
      next_drawing_(start_ + 1s) {}

Progress::~Progress() { erase_progress(); }

void Progress::update(double done, std::string_view label) {
  if (!visible_) return;
  const Clock::time_point now = Clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + 200ms;

  constexpr std::size_t bar_width = 24;
  const double share = std::clamp(done / total_, 0.0, 1.0);
  const double elapsed = std::chrono::duration<double>(now - start_).count();
  const std::string line = fmt::format(
      "[{:<{}}] {:3.0f}%  {}  {}", std::string(static_cast<std::size_t>(share * bar_width), '#'),
      bar_width, 100 * share, share > 0 ? time_left(elapsed * (1 - share) / share) : "",
      one_line(label));
  const std::size_t width = error_columns() - 1;
  write_error('\r' + pad_right(shorten(line, width), width));
  bar_showing = true;
}

}  // namespace ecbench
