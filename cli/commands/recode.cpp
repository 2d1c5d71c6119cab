// `ecbench recode`: the digits of scalars.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/markov/digits.hpp"
#include "cli/base/text.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/algorithm_spec.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/scalar_text.hpp"
#include "cli/output/output.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// Whether an argument starts with an algorithm's name, or is a word that no scalar is.
bool is_meant_as_algorithm(const std::string& argument) {
  const std::string name = lower_case(trimmed(argument.substr(0, argument.find_first_of(":,"))));
  if (std::ranges::count(algorithms(), name, &Algorithm::name) != 0) return true;
  const bool has_other_letters = name.find_first_of("gijklmopqrstuvwyz") != std::string::npos;
  return has_other_letters && std::isalpha(static_cast<unsigned char>(name[0])) != 0;
}

class Recode final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"recode",
            "Show the digits that algorithms make of scalars",
            {"ecbench recode naf 255", "ecbench recode jsf 51 169 --format json",
             "ecbench recode naf wnaf:w=3 23 45 119 -o key.tex",
             "ecbench recode tnaf:w=4 0xfedcba --curve K-163"}};
  }

  void declare(Options& options) override {
    options.values("ARGUMENTS", "ALGORITHM... SCALAR...", arguments_,
                   "Algorithms as name:key=value,..., and then scalars. An algorithm for kP + lQ "
                   "takes them in pairs, or one with l = 0.");
    options.value("--curve", "CURVE", curve_,
                  "Reduce the scalars modulo this curve's order, and recode for this curve");
    options.flag("--hex", spelling_.hex, "Read scalars without 0x as hex too");
    options.flag("--little-endian", spelling_.little_endian,
                 "Read scalars as strings of bytes in hex");
    output_.declare(options);
  }

  Exit run() override {
    const CurvePtr curve = curve_ ? load_curve(*curve_) : nullptr;
    std::vector<AlgorithmSpec> specs;
    std::vector<Integer> scalars;
    for (const std::string& argument : arguments_) {
      if (specs.empty() || is_meant_as_algorithm(argument)) {
        const bool is_list = argument.find('=') == std::string::npos;
        for (const std::string& one : is_list ? split(argument, ',') : std::vector{argument}) {
          specs.push_back(load_algorithm(one));
        }
        continue;
      }
      scalars.push_back(flag_node("scalar", argument).parse([&](std::string_view text) {
        return parse_scalar(text, curve.get(), spelling_);
      }));
    }
    if (scalars.empty()) {
      throw InputError("recode needs an algorithm and a scalar, as in 'ecbench recode naf 255'");
    }
    output_.check();
    Document document;
    for (std::size_t i = 0; i < scalars.size(); ++i) {
      for (const AlgorithmSpec& spec : specs) {
        RecodeRequest request{spec, curve, scalars[i]};
        if (takes_pairs(spec, scalars.size())) {
          if (i % 2 == 1) continue;
          request.l = scalars[i + 1];
        }
        document.results.push_back(recode_row(request));
      }
    }
    output_.emit(std::move(document));
    return Exit::success;
  }

 private:
  static bool takes_pairs(const AlgorithmSpec& spec, std::size_t scalars) {
    if (spec.is_auto() || scalars == 1 || made_for(spec).terms == 1) return false;
    if (scalars % 2 == 0) return true;
    throw InputError(
        fmt::format("{} recodes scalars in pairs, but there are {}", spec.name(), scalars));
  }

  std::vector<std::string> arguments_;
  std::optional<std::string> curve_;
  ScalarSpelling spelling_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> recode_command() { return std::make_unique<Recode>(); }

}  // namespace ecbench
