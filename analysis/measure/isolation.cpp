#include "analysis/measure/isolation.hpp"

#include <sys/mman.h>

#include <atomic>
#include <cstring>
#include <utility>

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

/// Values as bytes, for a reader that is the same program.
struct Packer {
  std::string bytes;

  template <class T>
  void operator()(const T& plain) {
    bytes.append(reinterpret_cast<const char*>(&plain), sizeof plain);
  }
  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes += text;
  }
  void operator()(const List& values) {
    (*this)(values.size());
    for (const Value& value : values) (*this)(value);
  }
  void operator()(const Row& row) {
    (*this)(row.fields().size());
    for (const auto& [name, value] : row.fields()) {
      (*this)(name);
      (*this)(value);
    }
  }
  void operator()(const Value& value) {
    (*this)(value.data().index());
    if (!value.is_null()) std::visit(*this, value.data());
  }
};

struct Unpacker {
  std::string_view bytes;

  template <class T = std::size_t>
  T plain() {
    T result;
    std::memcpy(&result, take(sizeof result).data(), sizeof result);
    return result;
  }
  std::string_view take(std::size_t size) {
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
  }
  Row row() {
    Row result;
    for (std::size_t left = plain(); left > 0; --left) {
      const std::string_view name = take(plain());
      result.put(name, value());
    }
    return result;
  }
  /// In the order of Value::Data.
  Value value() {
    switch (plain()) {
      case 0:
        return {};
      case 1:
        return plain<bool>();
      case 2:
        return plain<std::int64_t>();
      case 3:
        return plain<double>();
      case 4:
        return std::string(take(plain()));
      case 5: {
        List values(plain());
        for (Value& item : values) item = value();
        return values;
      }
      default:
        return row();
    }
  }
};

/// The first byte of a message.
constexpr char rows_follow = 'r', error_follows = 'e', finished = 'f';

void work_and_report(const std::function<void(const MeasureHooks&)>& work,
                     const std::function<bool()>& stop, int channel) {
  const auto send_rows = [&](const std::vector<Row>& rows) {
    Packer packer{{rows_follow}};
    for (const Row& row : rows) packer(row);
    send_message(channel, packer.bytes);
    receive_message(channel);  // so that nothing is timed while they are saved
  };
  try {
    work({send_rows, [](double done) { board().progress = done; }, stop});
    send_message(channel, {finished});
  } catch (const std::bad_alloc&) {
    send_message(channel, error_follows + std::string("out of memory"));
  } catch (const std::exception& error) {
    send_message(channel, error_follows + std::string(error.what()));
  }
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
      if (message->starts_with(finished)) return std::nullopt;
      if (message->starts_with(error_follows)) return Crash{nullptr, message->substr(1)};
      std::vector<Row> rows;
      for (Unpacker unpacker{std::string_view(*message).substr(1)}; !unpacker.bytes.empty();) {
        rows.push_back(unpacker.row());
      }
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
