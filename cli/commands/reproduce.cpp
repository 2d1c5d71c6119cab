// `ecbench reproduce`: the bundled configs of the papers.
#include <algorithm>

#include "cli/commands/command.hpp"
#include "cli/config/papers.hpp"
#include "cli/sweep/sweep.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// The bundled configs that `PAPER` or `PAPER/TABLE` names.
std::vector<const BundledConfig*> find_bundled(std::string typed) {
  if (typed.ends_with('/')) typed.pop_back();
  const bool whole_paper = typed.find('/') == std::string::npos;
  std::vector<std::string> names;
  std::vector<const BundledConfig*> found;
  for (const BundledConfig& config : bundled_configs()) {
    const std::string name =
        whole_paper ? config.name.substr(0, config.name.find('/')) : config.name;
    if (lower_case(name) == lower_case(typed)) found.push_back(&config);
    if (names.empty() || names.back() != name) names.push_back(name);
  }
  if (found.empty()) {
    throw InputError(unknown_name(whole_paper ? "paper" : "table", typed, names,
                                  "'ecbench list papers' shows all"));
  }
  return found;
}

class Reproduce final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"reproduce",
            "Set the papers' published values beside ours, each with a verdict",
            {"ecbench reproduce --quick", "ecbench reproduce sun2021/table2",
             "ecbench reproduce chen2023 -o chen2023.json -o chen2023.html"}};
  }

  void declare(Options& options) override {
    options.values("PAPER", "PAPER[/TABLE]", names_,
                   "From `list papers`, or a config file (default: all)");
    sweep_.declare(options);
  }

  Exit run() override {
    std::vector<Node> configs;
    std::vector<const BundledConfig*> taken;
    for (const std::string& name : names_) {
      if (name.find('.') != std::string::npos) {
        configs.push_back(read_tree(name));
        continue;
      }
      for (const BundledConfig* config : find_bundled(name)) {
        if (std::ranges::count(taken, config) > 0) continue;
        taken.push_back(config);
        configs.push_back(config->tree());
      }
    }
    if (names_.empty()) {
      for (const BundledConfig& config : bundled_configs()) configs.push_back(config.tree());
    }
    return sweep_.run(configs, {});
  }

 private:
  std::vector<std::string> names_;
  Sweep sweep_;
};

}  // namespace

std::unique_ptr<Command> reproduce_command() { return std::make_unique<Reproduce>(); }

}  // namespace ecbench
