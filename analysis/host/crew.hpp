#pragma once

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace ecbench {

/// Threads that do the parts of one job together, as often as they are told to. Between jobs they
/// spin, since a thread that is woken often starts on the core of the one that woke it.
class Crew {
 public:
  /// `job` is given a part's number, and must not throw. The crew starts at rest. Throws
  /// Broken when the threads cannot start.
  Crew(std::size_t parts, std::function<void(std::size_t)> job);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { dismiss(); }

  /// Ends a rest. Each thread starts on a core of its own, as far as there are any, and may move.
  void rouse();
  /// The threads sleep, and leave the cores to others.
  void rest() { awake_ = false; }

  /// Returns when every part is done. The caller does the first.
  void run();

 private:
  void wake();
  void work(std::size_t part);
  void dismiss();

  std::function<void(std::size_t)> job_;
  std::atomic<bool> awake_ = false, dismissed_ = false;
  std::atomic<std::size_t> jobs_ = 0, unfinished_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace ecbench
