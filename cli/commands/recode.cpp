#include "analysis/markov/digits.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/algorithm_spec.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/scalar_text.hpp"
#include "cli/output/output.hpp"

namespace ecbench {
namespace {

class Recode final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"recode",
            "Show the digits that an algorithm makes of its scalars",
            {"ecbench recode naf 255", "ecbench recode jsf 51 169 --format json",
             "ecbench recode tnaf:w=4 0xfedcba --curve K-163"}};
  }

  void declare(Options& options) override {
    options.value("ALGORITHM", "ALGORITHM", algorithm_, "As name or name:key=value,...");
    options.value("k", "INTEGER", k_, "The scalar, in decimal or 0x hex");
    options.value("l", "INTEGER", l_, "The second scalar of a two-scalar algorithm (default 0)");
    options.value("--curve", "CURVE", curve_,
                  "Reduce the scalars modulo this curve's order, and recode for this curve");
    output_.declare(options);
  }

  Exit run() override {
    if (!algorithm_ || !k_) {
      throw InputError("recode needs an algorithm and a scalar, as in 'ecbench recode naf 255'");
    }
    RecodeRequest request{load_algorithm(*algorithm_), curve_ ? load_curve(*curve_) : nullptr};
    const auto read_scalar = [&](std::string_view text) {
      return parse_scalar(text, request.curve.get());
    };
    request.k = flag_node("k", *k_).parse(read_scalar);
    if (l_) request.l = flag_node("l", *l_).parse(read_scalar);
    output_.check();
    output_.emit({.results = {recode_row(request)}});
    return Exit::success;
  }

 private:
  std::optional<std::string> algorithm_;
  std::optional<std::string> k_;
  std::optional<std::string> l_;
  std::optional<std::string> curve_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> recode_command() { return std::make_unique<Recode>(); }

}  // namespace ecbench
