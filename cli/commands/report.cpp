#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/command.hpp"
#include "cli/output/output.hpp"
#include "cli/results/reader.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

/// The rows of all files, each with its `file`. The records are the last file's, and `files` in
/// each record keeps those of all.
Document read_all(const std::vector<std::string>& paths) {
  if (paths.size() == 1) return read_results(paths[0]);
  Document all;
  List tools, machines;
  for (const std::string& path : paths) {
    Document one = read_results(path);
    for (Row& row : one.results) all.results.push_back(std::move(row.set("file", path)));
    all.complete = all.complete && one.complete;
    all.tool = one.tool;
    all.machine = one.machine;
    tools.emplace_back(one.tool.set("file", path));
    machines.emplace_back(one.machine.set("file", path));
  }
  all.tool.set("files", std::move(tools));
  all.machine.set("files", std::move(machines));
  return all;
}

class Report final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"report",
            "Turn saved results into a page, plots, tables or an export",
            {"ecbench report results.json -o report.html",
             "ecbench report results.json --plot pareto -o front.svg",
             "ecbench report results.json --columns algorithm,cycles --pivot curve -o table.tex",
             "ecbench report v1.json v2.json v3.json -o history.html"}};
  }

  void declare(Options& options) override {
    options.values("FILE", "FILE", paths_, "Result files, as JSON or CSV, oldest first");
    output_.declare(options);
  }

  Exit run() override {
    if (paths_.empty()) throw InputError("report needs a result file");
    output_.check_destinations();
    output_.convert(read_all(paths_));
    return Exit::success;
  }

 private:
  std::vector<std::string> paths_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> report_command() { return std::make_unique<Report>(); }

}  // namespace ecbench
