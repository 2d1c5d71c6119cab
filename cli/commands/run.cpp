// `ecbench run`: experiments from configs and flags.
#include <algorithm>
#include <array>
#include <cctype>

#include "analysis/workloads/registry.hpp"
#include "cli/base/text.hpp"
#include "cli/commands/command.hpp"
#include "cli/sweep/sweep.hpp"

namespace ecbench {
namespace {

/// A flag that replaces a config key.
struct KeyFlag {
  std::string flag;
  std::string key;
  const char* placeholder;
  const char* help;
};

std::vector<KeyFlag> list_flags() {
  std::vector<KeyFlag> flags = {
      {"--curve", "curves", "CURVE", "A name, FILE, FILE:NAME or all (default P-256)"},
      {"--algorithm", "algorithms", "ALGORITHM", "As wnaf:w=5, or all (default auto)"},
      {"--workload", "workloads", "WORKLOAD", "Default: the one that each algorithm is made for"},
      {"--coordinates", "coordinates", "SYSTEM",
       "As jacobian or jacobian:double=FILE (default auto)"},
      {"--backend", "backends", "BACKEND", "gmp, portable, asm, auto (default) or all"},
      {"--target", "targets", "TARGET", "host (default), or cortex-m4 in an emulator"},
      {"--baseline", "baselines", "BASELINE", "A library, or the path of a plug-in"},
      {"--operation", "operations", "NAME", "Of the field and point workloads (default all)"},
  };
  for (const Axis& axis : workload_axes()) {
    std::string flag = "--" + axis.field.str();
    std::ranges::replace(flag, '_', '-');
    flags.push_back({flag, axis.field.str(), "N", axis.help});
  }
  flags.push_back({"--measure", "measure", "WHAT",
                   "time, counts, memory or instructions (default: the first three)"});
  flags.push_back({"--cost", "cost", "MODEL",
                   "Weigh the counts: case1, case2, case3, measured or S=0.8,A=0.2,I=80"});
  return flags;
}

const std::array<KeyFlag, 5> single_flags = {{
    {"--seed", "seed", "N", "Of the inputs (default 1)"},
    {"--time", "time", "TIME", "Timing budget of a cell (default 50ms)"},
    {"--threads", "threads", "N", "Threads that work on a cell together (default 1)"},
    {"--reference", "reference", "NAME", "The algorithm or baseline that ratios are taken against"},
    {"--max-memory", "max_memory", "SIZE",
     "A larger table is unsupported (default: half of the memory)"},
}};

/// Commas part plain names, but may belong to a path, to parameters or to a number such as 1,000.
std::vector<std::string> separate_values(const std::vector<std::string>& typed) {
  std::vector<std::string> values;
  for (const std::string& text : typed) {
    const bool names = text.find_first_of("=:/.") == std::string::npos &&
                       std::isalpha(static_cast<unsigned char>(text[0])) != 0;
    for (const std::string& value : names ? split(text, ',') : std::vector{text}) {
      values.push_back(value);
    }
  }
  return values;
}

class Run final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"run",
            "Run experiments from configs, from flags, or from both",
            {"ecbench run configs/quickstart.yaml",
             "ecbench run --curve P-256 --algorithm naf --algorithm wnaf:w=5 --baseline openssl",
             "ecbench run sweep.yaml -o sweep.json --resume --shard 2/8"}};
  }

  void declare(Options& options) override {
    options.values("CONFIG", "FILE", paths_, "YAML or JSON; the flags replace its values");
    for (std::size_t i = 0; i < axis_flags_.size(); ++i) {
      options.values(axis_flags_[i].flag, axis_flags_[i].placeholder, axes_[i],
                     axis_flags_[i].help);
    }
    for (std::size_t i = 0; i < single_flags.size(); ++i) {
      options.value(single_flags[i].flag, single_flags[i].placeholder, singles_[i],
                    single_flags[i].help);
    }
    sweep_.declare(options);
  }

  Exit run() override {
    Overrides overrides;
    for (std::size_t i = 0; i < axis_flags_.size(); ++i) {
      if (axes_[i].empty()) continue;
      const KeyFlag& flag = axis_flags_[i];
      overrides.values.emplace_back(flag.key, flag_node(flag.flag, separate_values(axes_[i])));
    }
    for (std::size_t i = 0; i < single_flags.size(); ++i) {
      if (!singles_[i]) continue;
      overrides.values.emplace_back(single_flags[i].key,
                                    flag_node(single_flags[i].flag, *singles_[i]));
    }
    std::vector<Node> configs;
    for (const std::string& path : paths_) configs.push_back(read_tree(path));
    if (configs.empty()) configs.push_back({.kind = Node::Kind::mapping});
    return sweep_.run(configs, std::move(overrides));
  }

 private:
  std::vector<std::string> paths_;
  std::vector<KeyFlag> axis_flags_ = list_flags();
  std::vector<std::vector<std::string>> axes_{axis_flags_.size()};
  std::vector<std::optional<std::string>> singles_{single_flags.size()};
  Sweep sweep_;
};

}  // namespace

std::unique_ptr<Command> run_command() { return std::make_unique<Run>(); }

}  // namespace ecbench
