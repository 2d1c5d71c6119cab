#include "analysis/markov/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ecbench::markov {

bool for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& task,
                    const Proceed& proceed) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  const auto work = [&](bool reports) {
    for (std::size_t i = 0; !stopped && (i = next++) < count;) {
      task(i);
      if (reports && !proceed(static_cast<double>(i + 1) / static_cast<double>(count))) {
        stopped = true;
      }
    }
  };
  const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
  std::vector<std::future<void>> others;
  try {
    for (std::size_t i = 1; i < std::min(wanted, count); ++i) {
      others.push_back(std::async(std::launch::async, work, false));
    }
  } catch (const std::system_error&) {  // the threads that did start share all the tasks
  }
  work(proceed != nullptr);
  for (auto& other : others) other.get();
  return !stopped;
}

}  // namespace ecbench::markov
