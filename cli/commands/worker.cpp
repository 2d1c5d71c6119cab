#include "analysis/worker/worker.hpp"

#include "cli/commands/command.hpp"
#include "cli/config/coordinate_spec.hpp"
#include "cli/config/rule_file.hpp"

namespace ecbench {
namespace {

class Serve final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"worker", "Run cells for another ecbench process", {}, true};
  }

  void declare(Options& /*options*/) override {}

  Exit run() override {
    serve(load_rule, load_coordinates);
    return Exit::success;
  }
};

}  // namespace

std::unique_ptr<Command> worker_command() { return std::make_unique<Serve>(); }

}  // namespace ecbench
