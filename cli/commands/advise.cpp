#include <fmt/format.h>

#include <algorithm>

#include "analysis/advice/advice.hpp"
#include "analysis/targets/targets.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/quantities.hpp"
#include "cli/output/output.hpp"
#include "cli/rows/numbers.hpp"
#include "cli/rows/query.hpp"

namespace ecbench {
namespace {

/// As one word of a POSIX shell.
std::string shell_word(const std::string& text) {
  if (text.find_first_of(" \t\n'\"\\$`&|;<>()*?[]{}#~!") == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string flag_of(const Axis& axis) { return "--" + replace_all(axis.field.str(), "_", "-"); }

std::string memory_note(const Row& best, const Question& question) {
  const auto share = [&](FieldName field, const std::optional<std::size_t>& budget) {
    return best.text(field) + " B" + (budget ? " of " + size_text(*budget) : "");
  };
  std::string note = "Table and scratch take " + share(field::ram_bytes, question.memory);
  if (question.rom) note += " in RAM, and " + share(field::rom_bytes, question.rom) + " in ROM";
  if (!best.value(field::terms).is_null()) {
    return note + ", at their peak. The terms themselves and the stack are not in the budget.";
  }
  return note + ". The stack, not in the budget, is " + best.text(field::stack_bytes) +
         " B on this host.";
}

class Advise final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"advise",
            "Find the fastest choice within a memory budget",
            {"ecbench advise --curve P-256 --memory 1KiB",
             "ecbench advise --curve P-256 --workload ecdsa-verify --memory 2KiB --rom 32KiB",
             "ecbench advise --curve P-256 --target cortex-m4 --memory 2KiB --rom 32KiB",
             "ecbench advise --curve BN254 --workload multi-scalar --terms 4096 --memory 1MiB",
             "ecbench advise --curve secp256k1 --cost S=0.8,A=0.2,I=80"}};
  }

  void declare(Options& options) override {
    options.value("--curve", "CURVE", curve_, "A name or a file");
    options.value("--workload", "NAME", workload_, "What to do (default variable-base)");
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      options.value(flag_of(workload_axes()[i]), "N", axes_[i], workload_axes()[i].help);
    }
    options.value("--memory", "SIZE", memory_,
                  "The most for tables and scratch, without the inputs");
    options.value("--rom", "SIZE", rom_, "A budget of their own for tables that are built once");
    options.value(
        "--target", "TARGET", target_,
        "host (default), or cortex-m4: then --memory holds the stack, and --rom the code");
    options.flag("--constant-time", constant_time_, "Only constant-time code");
    options.value("--cost", "MODEL", cost_,
                  "Rank by counted operations, as in S=0.8,A=0.2,I=80, and not by cycles");
    options.value("--seed", "N", seed_, "The seed of the inputs (default 1)");
    output_.declare(options);
  }

  Exit run() override {
    if (!curve_) throw InputError("advise needs --curve");
    output_.check();
    const Question question = read_question();
    Document document;
    {
      Progress progress(1);
      document.results = advise(question, [&](double done) { progress.update(done); });
    }
    for (Row& row : document.results) row.set(field::command, rerun_command(row, question));
    document.config.set("curve", curve_).set("workload", question.workload->name);
    for (const auto& [name, value] : question.axes) document.config.set(name, value);
    document.config.set("memory", question.memory).set("rom", question.rom);
    document.config.set("constant_time", constant_time_).set("cost", cost_);
    document.config.set("seed", question.seed).set("target", target_name(question.target));
    explain(document.results, question);
    output_.emit(std::move(document));
    return Exit::success;
  }

 private:
  [[nodiscard]] Question read_question() const {
    Question question{load_curve(*curve_)};
    if (workload_) question.workload = flag_node("--workload", *workload_).parse(parse_workload);
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      if (axes_[i]) read_axis(question, workload_axes()[i], *axes_[i]);
    }
    if (memory_) question.memory = flag_node("--memory", *memory_).parse(parse_size);
    if (target_) question.target = flag_node("--target", *target_).parse(parse_target);
    if (rom_) question.rom = flag_node("--rom", *rom_).parse(parse_size);
    if (cost_) question.cost = flag_node("--cost", *cost_).parse(parse_cost_model);
    if (seed_) question.seed = flag_node("--seed", *seed_).parse(parse_seed);
    question.constant_time = constant_time_;
    return question;
  }

  static void read_axis(Question& question, const Axis& named, const std::string& text) {
    const Axis* axis = question.workload->find_axis(named.field);
    if (axis == nullptr) {
      std::vector<std::string> names;
      for (const Workload* workload : workloads()) {
        if (workload->find_axis(named.field) != nullptr) names.push_back(workload->name);
      }
      throw InputError(fmt::format("{} does not apply to {}; it needs --workload {}",
                                   flag_of(named), question.workload->name, join(names, " or ")));
    }
    question.axes[axis->field.str()] =
        flag_node(flag_of(named), text)
            .integer(static_cast<std::int64_t>(axis->least), static_cast<std::int64_t>(axis->most));
  }

  [[nodiscard]] std::string rerun_command(const Row& row, const Question& question) const {
    std::string workload = question.workload->name;
    for (const auto& [name, value] : question.axes) {
      workload += fmt::format(" {} {}", flag_of(*question.workload->find_axis(name)), value);
    }
    if (question.target != nullptr) workload += " --target " + target_name(question.target);
    return fmt::format("ecbench run --curve {} --workload {} --algorithm {} --coordinates {}{}",
                       shell_word(*curve_), workload, shell_word(row.get(field::algorithm)),
                       row.get(field::coordinates), seed_ ? " --seed " + shell_word(*seed_) : "");
  }

  void explain(const std::vector<Row>& rows, const Question& question) {
    const Row& best = rows.front();
    const auto per_term = best.get(field::cycles_per_term);
    const bool estimates = std::ranges::any_of(rows, is_estimate);
    FieldNames columns = {field::algorithm, field::coordinates,
                          cost_ ? field::total_cost : field::cycles,
                          cost_ ? field::recode_cost : field::ratio, field::ram_bytes};
    if (per_term) columns[3] = field::cycles_per_term;
    if (rom_) columns.emplace_back(field::rom_bytes);
    if (!is_estimate(best)) columns.emplace_back(field::stack_bytes);
    if (has_fixed_base(*question.workload->shape) && !is_estimate(best))
      columns.emplace_back(field::repay_uses);
    if (estimates) columns.emplace_back(field::reason);
    output_.default_columns(columns);

    output_.add_note(
        fmt::format("Recommended: {} in {} coordinates{}.", best.get(field::algorithm),
                    best.get(field::coordinates),
                    best.get(field::constant_time) == true ? "" : ", which is not constant time"));
    if (per_term) {
      output_.add_note(fmt::format("It takes {}{} cycles a term, with {} of them.",
                                   is_estimate(best) ? "an estimated " : "", fixed(*per_term, 0),
                                   best.text(field::terms)));
    }
    if (estimates) {
      output_.add_note(
          "Rows marked `estimated` were not run: their figures are a model's, scaled to a sum that "
          "was.");
    }
    output_.add_note(memory_note(best, question));
    if (const std::string uses = best.text(field::repay_uses); !uses.empty()) {
      output_.add_note(fmt::format("Building its table is repaid after {} use{}.", uses,
                                   uses == "1" ? "" : "s"));
    }
    output_.add_note(best.get(field::command));
  }

  std::optional<std::string> curve_, workload_, memory_, rom_, cost_, seed_, target_;
  std::vector<std::optional<std::string>> axes_{workload_axes().size()};
  bool constant_time_ = false;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> advise_command() { return std::make_unique<Advise>(); }

}  // namespace ecbench
