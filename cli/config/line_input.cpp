#include "cli/config/line_input.hpp"

#include <fmt/format.h>

#include "cli/base/text.hpp"

namespace ecbench {

bool LineInput::read_more() {
  if (ended_) return false;
  pending_.erase(0, whole_);
  const std::size_t unfinished = pending_.size();
  if (unfinished > max_line_bytes_) {
    fail(number_ + 1, "the line is longer than the limit of " + size_text(max_line_bytes_));
  }
  ended_ = !input_.append_to(pending_);
  if (ended_) pending_ += '\n';
  const std::size_t last = std::string_view(pending_).substr(unfinished).rfind('\n');
  whole_ = last == std::string::npos ? 0 : unfinished + last + 1;
  return true;
}

void LineInput::fail(std::size_t line, const std::string& cause) const {
  throw InputError(fmt::format("{}:{}: {}", name(), line, cause));
}

}  // namespace ecbench
