#include "analysis/measure/isolation.hpp"

#include <sys/mman.h>

#include <atomic>

#include "analysis/host/carrier.hpp"
#include "analysis/host/clock.hpp"
#include "analysis/host/process.hpp"

namespace ecbench {
namespace {

/// What the copy says often, in memory that both processes see.
struct Board {
  std::atomic<const Cell*> cell = nullptr;
  std::atomic<double> progress = 0;
};

Board& board() {
  static Board* const shared = [] {
    void* memory =
        mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    return new (memory) Board;
  }();
  return *shared;
}

/// Some rows; or the end of the work, and what ended it if that was an exception.
struct RowsMessage {
  std::vector<Row> rows;
  bool is_last = false;
  std::string error;

  template <class Way>
  void carry(Way carrier) {
    carrier(rows, is_last, error);
  }
};

void work_and_report(const std::function<void(const MeasureHooks&)>& work,
                     const std::function<bool()>& stop, int channel) {
  const auto send_rows = [&](std::vector<Row> rows) {
    send_message(channel, encode(RowsMessage{std::move(rows)}));
    receive_message(channel);  // so that nothing is timed while they are saved
  };
  RowsMessage last{.is_last = true};
  try {
    work({send_rows, [](double done) { board().progress = done; }, stop});
  } catch (const std::bad_alloc&) {
    last.error = "out of memory";
  } catch (const std::exception& error) {
    last.error = error.what();
  }
  send_message(channel, encode(last));
}

}  // namespace

void blame(const Cell* cell) { board().cell.store(cell, std::memory_order_relaxed); }

std::optional<Crash> isolate(const std::function<void(const MeasureHooks&)>& work,
                             const MeasureHooks& hooks) {
  blame(nullptr);
  board().progress = 0;
  Child child([&](int channel) { work_and_report(work, hooks.stop, channel); });

  struct Overdue {};
  std::optional<double> deadline;
  const auto waiting = [&] {
    constexpr double grace_seconds = 0.25;  // to end its own children and remove their files
    if (hooks.progress) hooks.progress(board().progress);
    if (deadline && now() > *deadline) throw Overdue{};
    if (deadline || !hooks.stop || !hooks.stop()) return;
    deadline = now() + grace_seconds;
    child.ask_to_stop();
  };
  try {
    while (const auto message = receive_message(child.channel(), waiting)) {
      std::stringstream text(*message);
      auto [rows, is_last, error] = decode<RowsMessage>(text);
      if (!error.empty()) return Crash{nullptr, error};
      if (is_last) return std::nullopt;
      hooks.rows(std::move(rows));
      waiting();
      send_message(child.channel(), {});
    }
  } catch (const Overdue&) {
    return std::nullopt;
  }
  const std::string cause = "the measuring process ended with " + child.ending();
  return Crash{board().cell, cause};
}

}  // namespace ecbench
