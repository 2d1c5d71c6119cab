#include "cli/sweep/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

#include "cli/base/options.hpp"

namespace ecbench {
namespace {

std::atomic<std::int64_t> first_signal_ms = 0;

void on_signal(int /*number*/) {
  // `timeout` and Slurm signal a process and then its group, so a quick repeat means nothing more.
  constexpr std::int64_t patience_ms = 1000;
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t ms = 1 + now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  if (first_signal_ms == 0) first_signal_ms = ms;
  if (ms - first_signal_ms >= patience_ms) _exit(static_cast<int>(Exit::interrupted));
}

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup, a hang-up stays ignored.
  struct sigaction before{};
  sigaction(SIGHUP, nullptr, &before);
  if (before.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool interrupted() { return first_signal_ms != 0; }

}  // namespace ecbench
