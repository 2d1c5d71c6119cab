#include "cli/sweep/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "analysis/measure/machine.hpp"
#include "cli/base/files.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/tool.hpp"
#include "cli/formats/format.hpp"
#include "cli/results/reader.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

[[noreturn]] void refuse(const std::string& path, const std::string& cause) {
  throw InputError(fmt::format(
      "--resume: {} {}; choose another -o file, or leave out --resume to replace it", path, cause));
}

}  // namespace

Journal::Journal(Output& output, Record config)
    : output_(output),
      document_{.complete = false,
                .tool = tool_record(),
                .machine = machine_record(),
                .config = std::move(config)} {
  if (!output.files().empty() && !output.json_file()) {
    partial_path_ = output.files().front() + ".partial.json";
    output.also_checkpoint_to(partial_path_);
  }
}

void Journal::check_same_sweep(const std::string& path, const Document& saved) const {
  const auto differs = [&](Record Document::* record, const char* field) {
    return (saved.*record).get(field) != (document_.*record).get(field);
  };
  if (differs(&Document::config, "digest"))
    refuse(path,
           "comes from another config or other flags, or a plug-in or input file has changed");
  if (differs(&Document::config, "shard")) refuse(path, "comes from another shard");
  if (saved.tool != document_.tool) refuse(path, "comes from another build of ecbench");
  if (differs(&Document::machine, "baselines")) {
    refuse(path, "comes from other versions of the baselines' libraries");
  }
  if (differs(&Document::machine, "cpu")) {
    warn(path + " was begun on another processor, so its timings are not comparable with new ones");
  }
}

void Journal::resume(const std::unordered_set<std::string>& ids) {
  if (output_.files().empty()) throw InputError("--resume needs the -o FILE of the earlier run");
  std::string path = output_.json_file().value_or(partial_path_);
  const bool recorded = exists(path);
  if (!recorded) {
    // A finished sweep leaves no partial file, and its CSV can be told only by its rows.
    const auto csv = std::ranges::find_if(output_.files(), [](const std::string& file) {
      return output::format_of_file(file).name == "csv" && exists(file);
    });
    if (partial_path_.empty() || csv == output_.files().end()) return;
    path = *csv;
  }
  Document saved = read_results(path);
  if (recorded) check_same_sweep(path, saved);
  if (saved.config.get("dry_run") == Value(true)) return;
  const auto belongs = [&](const Row& row) { return ids.contains(row.get(field::id)); };
  if (!recorded) {
    if (saved.results.size() != ids.size() || !std::ranges::all_of(saved.results, belongs)) {
      refuse(path, "holds the cells of another config, and " + partial_path_ + " is not there");
    }
    warn(path +
         " has this sweep's cells, but CSV records no settings or build; to have those "
         "checked, write a JSON file too");
  }
  add(std::move(saved.results));
  unsaved_ = false;
  const auto is_verdict = [](const Row& row) {
    return row.get(field::kind) == RowKind::reproduction;
  };
  was_complete_ = saved.complete && std::ranges::any_of(document_.results, is_verdict);
  if (!was_complete_ && !std::ranges::all_of(document_.results, belongs)) {
    refuse(path, "holds rows that are not of this config");
  }
  if (recorded && saved.complete) document_.machine = std::move(saved.machine);
  inform(was_complete_ ? path + " is already complete"
                       : fmt::format("{} holds {} of the {} rows", path, done_.size(), ids.size()));
}

void Journal::add(std::vector<Row> rows) {
  for (Row& row : rows) {
    if (!done_.insert(row.get(field::id)).second) continue;
    document_.results.push_back(std::move(row));
    unsaved_ = true;
  }
}

void Journal::save_soon() {
  if (unsaved_ && output_.checkpoint(document_)) unsaved_ = false;
}

void Journal::finish(bool complete) {
  document_.complete = complete;
  output_.emit(document_);
  if (partial_path_.empty()) return;
  std::error_code ignored;
  if (complete) std::filesystem::remove(partial_path_, ignored);
  if (!complete) write_atomically(partial_path_, output::format_named("json").write(document_, {}));
}

}  // namespace ecbench
