// Output for a command with more rows than memory should hold, all with the same fields.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "cli/base/files.hpp"
#include "cli/output/output.hpp"

namespace ecbench {

/// Writes rows as they come. Where a format or a sort needs them all, it keeps them until the end.
class RowStream {
 public:
  /// The output must have been checked.
  explicit RowStream(const Output& output);

  void add(Row row) { part_.results.push_back(std::move(row)); }
  /// Passes on the rows that were added, if it can.
  void flush();
  /// As Output::emit. Writes nothing when the work failed before its first row.
  void finish(bool complete);

 private:
  void write_part(bool last);

  const Output& output_;
  std::size_t rows_in_a_part_;  ///< SIZE_MAX when there can be no parts
  Document part_;
  bool started_ = false;
  std::list<GrowingFile> files_;  ///< those that have not failed
  std::vector<std::string> failures_;
};

}  // namespace ecbench
