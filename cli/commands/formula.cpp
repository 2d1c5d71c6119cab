// `ecbench formula`: formulas against the affine law, and their counts.
#include <algorithm>

#include "analysis/figures/formula_row.hpp"
#include "cli/base/text.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/formula_files.hpp"
#include "cli/output/output.hpp"

namespace ecbench {
namespace {

class CheckFormulas final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"formula",
            "Check point formulas against the group law, and count their field operations",
            {"ecbench formula dbl-2001-b dbl-2009-l --coordinates jacobian --operation double",
             "ecbench formula mine.txt --coordinates extended --operation add --curve Ed448"}};
  }

  void declare(Options& options) override {
    options.values(
        "FILE", "FILE", files_,
        "In the format of the Explicit-Formulas Database; or a name from 'list formulas'");
    options.value("--coordinates", "SYSTEM", coordinates_,
                  "A name or a folder (default: the system's folder that the file lies in)");
    options.value(
        "--operation", "OP", operation_,
        "double, add, mixed-add, triple, quintuple or ladder; also negate and scale (default: that "
        "of the file's folder)");
    options.value("--curve", "CURVE", curve_, "Default: a named one that meets the assumptions");
    output_.declare(options);
  }

  Exit run() override {
    if (files_.empty()) throw InputError("formula needs a FILE, or a name from 'list formulas'");
    const CurvePtr curve = curve_ ? load_curve(*curve_) : nullptr;
    std::vector<std::pair<FormulaLoader, formulas::Operation>> tasks;
    for (const std::string& file : files_) tasks.push_back(task_for(file));
    output_.check();

    // A file that cannot be read does not cost the others their verdicts.
    std::vector<Row> rows;
    std::vector<std::string> errors;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      auto& [loader, operation] = tasks[i];
      try {
        const formulas::FormulaPtr formula = loader.load(files_[i], operation);
        rows.push_back(formula_row(loader.choice(), *formula, operation, curve));
      } catch (const InputError& error) {
        rows.push_back(blank_formula_row(files_[i], errors.emplace_back(error.what())));
      }
    }
    const bool all_right = std::ranges::none_of(
        rows, [](const Row& row) { return row.get(field::status) == Status::failed; });
    if (errors.size() < rows.size()) emit(std::move(rows));
    if (!errors.empty()) throw InputError(join(errors, "\n"));
    return all_right ? Exit::success : Exit::check_failed;
  }

 private:
  [[nodiscard]] std::pair<FormulaLoader, formulas::Operation> task_for(
      const std::filesystem::path& file) const {
    const std::optional<std::filesystem::path> folder = system_folder_of(file);
    if (!folder && !(coordinates_ && operation_)) {
      throw InputError("formula needs --coordinates and --operation for " + file.string() +
                       ", as in '--coordinates jacobian --operation double'");
    }
    const std::string operation = operation_.value_or(
        std::filesystem::absolute(file).lexically_normal().parent_path().filename().string());
    return {flag_node("--coordinates", coordinates_ ? *coordinates_ : (*folder / "").string())
                .parse([](const std::string& text) {
                  return FormulaLoader(text.substr(0, text.find(':')), {});
                }),
            flag_node("--operation", operation).parse(parse_operation)};
  }

  void emit(std::vector<Row> rows) {
    output_.default_columns({field::name, field::curve, field::status, field::field_mul,
                             field::field_sqr, field::constant_mul, field::field_add,
                             field::field_inv, field::temporaries, field::unified,
                             field::restriction, field::reason});
    output_.emit({.results = std::move(rows)});
  }

  std::vector<std::string> files_;
  std::optional<std::string> coordinates_;
  std::optional<std::string> operation_;
  std::optional<std::string> curve_;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> formula_command() { return std::make_unique<CheckFormulas>(); }

}  // namespace ecbench
