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
            "Check a curve and show its constants; list, plot and add the points of a small one",
            {"ecbench curve secp256k1", "ecbench curve certificate.pem",
             "ecbench curve '{p: 97, a: 2, b: 3}' --points -o points.svg",
             "ecbench curve '{p: 5, a: 1, b: 1}' --table -o table.tex"}};
  }

  void declare(Options& options) override {
    options.value("CURVE", "CURVE", curve_,
                  "A name, {p: 17, a: 2, b: 2}, FILE or FILE:NAME; - is standard input");
    options.flag("--points", points_, "Print each point with its order, up to 65,536 of them");
    options.flag("--table", table_, "Print the addition table of a curve of up to 64 points");
    options.value("--encoding", "NAME", encoding_, "Of those points, as in mul");
    output_.declare(options);
  }

  Exit run() override {
    if (!curve_) throw InputError("curve needs a name or a file, as in 'ecbench curve P-256'");
    const CurvePtr curve = load_curve(flag_node("", *curve_));
    const Encoding* const chosen = encoding_ ? &read_encoding(encoding_, *curve) : nullptr;
    output_.check_destinations();
    Document document;
    if (points_) document.results = point_rows(curve, chosen);
    if (table_) std::ranges::move(sum_rows(curve, chosen), std::back_inserter(document.results));
    if (!points_ && !table_) document.results = {curve_row(curve)};
    output_.emit(std::move(document));
    return Exit::success;
  }

 private:
  std::optional<std::string> curve_, encoding_;
  bool points_ = false, table_ = false;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> curve_command() { return std::make_unique<ShowCurve>(); }

}  // namespace ecbench
