#include "analysis/host/crew.hpp"

#include <fmt/format.h>

#include "core/base/errors.hpp"

namespace ecbench {

Crew::Crew(std::size_t parts, std::function<void(std::size_t)> job)
    : job_(std::move(job)), meeting_(static_cast<std::ptrdiff_t>(parts)) {
  threads_.reserve(parts);
  try {
    for (std::size_t part = 1; part < parts; ++part) {
      threads_.emplace_back([this, part] {
        for (meeting_.arrive_and_wait(); !dismissed_; meeting_.arrive_and_wait()) {
          job_(part);
          meeting_.arrive_and_wait();
        }
      });
    }
  } catch (const std::exception& error) {
    const std::size_t started = threads_.size() + 1;
    for (std::size_t absent = started; absent < parts; ++absent) meeting_.arrive_and_drop();
    dismiss();
    throw Unsupported(
        fmt::format("only {} of {} threads could start: {}", started, parts, error.what()));
  }
}

Crew::~Crew() { dismiss(); }

void Crew::dismiss() {
  dismissed_ = true;
  meeting_.arrive_and_wait();
}

void Crew::run() {
  meeting_.arrive_and_wait();
  job_(0);
  meeting_.arrive_and_wait();
}

}  // namespace ecbench
