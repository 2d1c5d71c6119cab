#include "cli/output/row_stream.hpp"

#include <algorithm>
#include <utility>

#include "analysis/measure/machine.hpp"
#include "cli/base/text.hpp"
#include "cli/base/tool.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

std::size_t rows_needed(const output::Format& format) {
  return format.rows_in_a_part == 0 ? SIZE_MAX : format.rows_in_a_part;
}

}  // namespace

RowStream::RowStream(const Output& output)
    : output_(output),
      rows_in_a_part_(output.rearranges() ? SIZE_MAX : rows_needed(output.printed_format())) {
  for (const std::string& path : output.destinations()) {
    rows_in_a_part_ = std::max(rows_in_a_part_, rows_needed(output.format_for(path)));
  }
}

void RowStream::flush() {
  if (part_.results.size() >= rows_in_a_part_) write_part(false);
}

void RowStream::finish(bool complete) {
  part_.complete = complete;
  if (started_) {
    write_part(true);
    if (!failures_.empty()) throw InputError(join(failures_, "; "));
  } else if (complete || !part_.results.empty()) {
    output_.emit(std::move(part_));
  }
}

void RowStream::write_part(bool last) {
  if (!started_) {
    part_.tool = tool_record();
    part_.machine = machine_record();
    for (const std::string& path : output_.destinations()) files_.emplace_back(path);
  }
  View view = output_.view_of(part_);
  view.continued = std::exchange(started_, true);
  view.continues = !last;
  for (auto file = files_.begin(); file != files_.end();) {
    try {
      file->append(output_.format_for(file->path()).write(part_, view));
      if (last) file->finish();
      ++file;
    } catch (const InputError& error) {
      failures_.emplace_back(error.what());
      file = files_.erase(file);
    }
  }
  output_.show(part_, view);
  part_.results.clear();
}

}  // namespace ecbench
