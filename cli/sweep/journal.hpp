// The rows of a sweep so far, kept on disk so that --resume can go on from them.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "cli/output/output.hpp"

namespace ecbench {

/// Only JSON records the config and the build. So when there are -o files but none is JSON, the
/// journal keeps `FILE.partial.json` beside the first until the sweep is complete.
class Journal {
 public:
  Journal(Output& output, Record config);

  /// Takes over the rows that an earlier run of the same sweep saved, if there was one. `ids` are
  /// those of the sweep. Throws InputError for a file from another config, shard or build.
  void resume(const std::unordered_set<std::string>& ids);

  /// Whether the earlier run had finished, so that its rows are final.
  [[nodiscard]] bool was_complete() const { return was_complete_; }
  [[nodiscard]] bool has(const std::string& id) const { return done_.contains(id); }

  void add(std::vector<Row> rows);
  /// Saves the rows that are new, unless that would take too much of the time. Cheap to call often.
  void save_soon();

  Document& document() { return document_; }
  /// Writes every -o file and prints. Throws InputError.
  void finish(bool complete);

 private:
  void check_same_sweep(const std::string& path, const Document& saved) const;

  Output& output_;
  Document document_;
  std::string partial_path_;  ///< empty when there is no need for one
  std::unordered_set<std::string> done_;
  bool unsaved_ = false;
  bool was_complete_ = false;
};

}  // namespace ecbench
