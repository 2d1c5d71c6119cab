// `ecbench leak`: whether what a cell does depends on its scalar.
#include "cli/commands/cell_flags.hpp"
#include "cli/commands/command.hpp"
#include "cli/sweep/sweep.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

LeakMethod parse_method(const std::string& text) {
  constexpr auto names = spellings(LeakMethod{});
  return *word_spelled<LeakMethod>(match_name("method", text, {names.begin(), names.end()}));
}

class Leak final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"leak",
            "Test whether code depends on its scalar; exit 1 if constant-time code does",
            {"ecbench leak --algorithm wnaf --algorithm auto:constant-time=true -o leak.html",
             "ecbench leak --method taint --curve P-256 --baseline ./libmine.so"}};
  }

  void declare(Options& options) override {
    options.value("--method", "METHOD", method_,
                  "timing (default): fixed against random scalars; taint: a trace by valgrind");
    cells_.declare(options);
    sweep_.declare(options, false);
  }

  Exit run() override {
    Overrides overrides = cells_.overrides();
    overrides.leak =
        method_ ? flag_node("--method", *method_).parse(parse_method) : LeakMethod::timing;
    return sweep_.run(cells_.configs(), std::move(overrides));
  }

 private:
  std::optional<std::string> method_;
  CellFlags cells_{{}, {{"--time", "time", "TIME", "Timing budget of a cell (default 500ms)"}}};
  Sweep sweep_;
};

}  // namespace

std::unique_ptr<Command> leak_command() { return std::make_unique<Leak>(); }

}  // namespace ecbench
