#pragma once

#include <barrier>
#include <functional>
#include <thread>
#include <vector>

namespace ecbench {

/// Threads that do the parts of one job together, as often as they are told to.
class Crew {
 public:
  /// `job` is given a part's number, and must not throw. Throws Unsupported when the threads cannot
  /// start.
  Crew(std::size_t parts, std::function<void(std::size_t)> job);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// Returns when every part is done. The caller does the first.
  void run();

 private:
  void dismiss();

  std::function<void(std::size_t)> job_;
  std::barrier<> meeting_;
  bool dismissed_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace ecbench
