// `ecbench curve`: what ecbench makes of a curve.
#include "cli/commands/command.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/curve_rows.hpp"
#include "cli/config/encoding_flag.hpp"
#include "cli/output/output.hpp"

namespace ecbench {
namespace {

class ShowCurve final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"curve",
            "Check a curve and show its constants; list and plot the points of a small one",
            {"ecbench curve secp256k1", "ecbench curve certificate.pem",
             "ecbench curve '{p: 97, a: 2, b: 3}' --points -o points.svg"}};
  }

  void declare(Options& options) override {
    options.value("CURVE", "CURVE", curve_,
                  "A name, {p: 17, a: 2, b: 2}, FILE or FILE:NAME; - is standard input");
    options.flag("--points", points_, "Print each point with its order, up to 65,536 of them");
    options.value("--encoding", "NAME", encoding_, "Of those points, as in mul (default sec1)");
    output_.declare(options);
  }

  Exit run() override {
    if (!curve_) throw InputError("curve needs a name or a file, as in 'ecbench curve P-256'");
    const CurvePtr curve = load_curve(flag_node("", *curve_));
    const Encoding& encoding = read_encoding(encoding_, *curve);
    output_.check_destinations();
    output_.emit(
        {.results = points_ ? point_rows(curve, encoding) : std::vector{curve_row(curve)}});
    return Exit::success;
  }

 private:
  std::optional<std::string> curve_, encoding_;
  bool points_ = false;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> curve_command() { return std::make_unique<ShowCurve>(); }

}  // namespace ecbench
