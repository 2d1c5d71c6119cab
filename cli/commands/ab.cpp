#include <algorithm>
#include <filesystem>
#include <set>

#include "analysis/host/process.hpp"
#include "analysis/measure/alternation.hpp"
#include "cli/base/terminal.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/config.hpp"
#include "cli/config/quantities.hpp"
#include "cli/output/output.hpp"
#include "cli/rows/query.hpp"
#include "cli/sweep/interrupt.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

Side read_side(const std::string& typed) {
  const std::filesystem::path path = std::filesystem::absolute(typed.empty() ? "." : typed);
  if (std::error_code unreadable; !std::filesystem::is_regular_file(path, unreadable)) {
    throw InputError(in_quotes(typed) + " is not a file");
  }
  const std::string name = path.filename();
  if (!name.ends_with(".so") && name.find(".so.") == std::string::npos) return {path};
  return {own_executable(), find_baseline(path.string())};
}

/// Two plug-ins meet once for each curve and workload, whatever algorithms the config lists.
std::vector<Cell> cells_to_time(std::vector<Cell> all, const BaselinePtr& plugin) {
  std::vector<Cell> cells;
  std::set<std::string> ids;
  for (std::vector<Cell>& group : group_cells(std::move(all))) {
    for (Cell& cell : group) {
      if (cell.kind != &benchmark_kind()) continue;
      if (cell.target != nullptr) {
        throw InputError(
            "ab times the host. An emulated target's cycles are exact: run the config "
            "with each build, and give both results to 'ecbench compare'");
      }
      if (plugin) cell.baseline = plugin;
      cell = normalized(cell);
      if (ids.insert(cell_id(cell)).second) cells.push_back(std::move(cell));
    }
  }
  return cells;
}

class Ab final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"ab",
            "Time two builds or two plug-ins in alternation; exit 1 on a slowdown",
            {"ecbench ab configs/ci.yaml --base old/ecbench --head build/release/ecbench",
             "ecbench ab curves.yaml --base ./old.so --head ./new.so --threshold 1"}};
  }

  void declare(Options& options) override {
    options.value("CONFIG", "FILE", config_, "The cells to time");
    options.value("--base", "PATH", base_, "The ecbench, or the .so plug-in, to hold to");
    options.value("--head", "PATH", head_, "The one to judge");
    options.value("--threshold", "PCT", threshold_, "The slowdown that passes (default 2%)");
    options.value("--time", "TIME", time_, "The most to spend on one cell (default 30s)");
    output_.declare(options);
  }

  Exit run() override {
    if (!config_ || !base_ || !head_) throw InputError("ab needs a CONFIG, --base and --head");
    output_.check();
    const Alternation alternation = read_alternation();
    const std::vector<Cell> cells = cells_to_time(
        load_cells(*config_, {.plugin = alternation.head.plugin}), alternation.head.plugin);
    if (cells.empty()) throw InputError(*config_ + " has no benchmark to time");

    catch_interrupts();
    Document document;
    {
      Progress progress(1);
      document.results = alternate(cells, alternation,
                                   {{}, [&](double done) { progress.update(done); }, interrupted});
    }
    document.complete = document.results.size() == cells.size();
    document.config.set("config", config_).set("base", base_).set("head", head_);
    document.config.set("threshold", 100 * alternation.threshold).set("time", alternation.seconds);
    if (const BaselinePtr& base = alternation.base.plugin) {
      document.config.set("base_version", text_or_null(base->version))
          .set("head_version", text_or_null(alternation.head.plugin->version));
    }
    output_.emit(document);
    if (!document.complete) return Exit::interrupted;
    if (std::ranges::any_of(document.results, fails_check)) return Exit::check_failed;
    if (rows_with(pointers_to(document.results), field::ratio).empty()) {
      throw InputError("no cell runs on both sides, so nothing was compared");
    }
    return Exit::success;
  }

 private:
  [[nodiscard]] Alternation read_alternation() const {
    Alternation alternation{flag_node("--base", *base_).parse(read_side),
                            flag_node("--head", *head_).parse(read_side)};
    if (!alternation.base.plugin != !alternation.head.plugin) {
      throw InputError("--base and --head must be two builds of ecbench, or two .so plug-ins");
    }
    if (threshold_) {
      alternation.threshold = flag_node("--threshold", *threshold_).parse(parse_threshold) / 100;
    }
    if (time_) alternation.seconds = flag_node("--time", *time_).parse(parse_seconds);
    return alternation;
  }

  std::optional<std::string> config_, base_, head_, threshold_, time_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> ab_command() { return std::make_unique<Ab>(); }

}  // namespace ecbench
