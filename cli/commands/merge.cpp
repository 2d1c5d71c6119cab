#include "cli/commands/command.hpp"
#include "cli/output/output.hpp"
#include "cli/results/shards.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

class Merge final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"merge",
            "Join the shards of one sweep",
            {"ecbench merge shard-*.json -o sweep.json",
             "ecbench merge shard-*.json -o sweep.csv -o sweep.html"}};
  }

  void declare(Options& options) override {
    options.values("FILE", "FILE", paths_, "The JSON file of every shard of 'run --shard I/N'");
    output_.declare(options);
  }

  Exit run() override {
    if (paths_.empty()) throw InputError("merge needs the result file of each shard");
    output_.check_destinations();
    Document document = merge_shards(paths_);
    output_.label(document);
    output_.convert(std::move(document));
    return Exit::success;
  }

 private:
  std::vector<std::string> paths_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> merge_command() { return std::make_unique<Merge>(); }

}  // namespace ecbench
