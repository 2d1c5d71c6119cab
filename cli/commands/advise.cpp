#include <fmt/format.h>

#include "analysis/advice/advice.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/text.hpp"
#include "cli/commands/command.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/quantities.hpp"
#include "cli/output/output.hpp"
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

std::string memory_note(const Row& best, const Question& question) {
  const auto share = [&](FieldName field, const std::optional<std::size_t>& budget) {
    return best.text(field) + " B" + (budget ? " of " + size_text(*budget) : "");
  };
  std::string note = "Table and scratch take " + share(field::ram_bytes, question.memory);
  if (question.rom) note += " in RAM, and " + share(field::rom_bytes, question.rom) + " in ROM";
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
             "ecbench advise --curve secp256k1 --cost S=0.8,A=0.2,I=80"}};
  }

  void declare(Options& options) override {
    options.value("--curve", "CURVE", curve_, "A name or a file");
    options.value("--workload", "NAME", workload_, "What to do (default variable-base)");
    options.value("--memory", "SIZE", memory_, "The most for tables and scratch");
    options.value("--rom", "SIZE", rom_, "A budget of their own for tables that are built once");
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
    for (Row& row : document.results) row.set(field::command, rerun_command(row));
    document.config.set("curve", curve_).set("workload", question.workload->name);
    document.config.set("memory", question.memory).set("rom", question.rom);
    document.config.set("constant_time", constant_time_).set("cost", cost_);
    document.config.set("seed", question.seed);
    explain(document.results.front(), question);
    output_.emit(std::move(document));
    return Exit::success;
  }

 private:
  [[nodiscard]] Question read_question() const {
    Question question{load_curve(*curve_)};
    if (workload_) question.workload = flag_node("--workload", *workload_).parse(parse_workload);
    if (memory_) question.memory = flag_node("--memory", *memory_).parse(parse_size);
    if (rom_) question.rom = flag_node("--rom", *rom_).parse(parse_size);
    if (cost_) question.cost = flag_node("--cost", *cost_).parse(parse_cost_model);
    if (seed_) question.seed = flag_node("--seed", *seed_).parse(parse_seed);
    question.constant_time = constant_time_;
    return question;
  }

  [[nodiscard]] std::string rerun_command(const Row& row) const {
    return fmt::format("ecbench run --curve {} --workload {} --algorithm {} --coordinates {}{}",
                       shell_word(*curve_), row.get(field::workload),
                       shell_word(row.get(field::algorithm)), row.get(field::coordinates),
                       seed_ ? " --seed " + shell_word(*seed_) : "");
  }

  void explain(const Row& best, const Question& question) {
    FieldNames columns = {field::algorithm, field::coordinates,
                          cost_ ? field::total_cost : field::cycles,
                          cost_ ? field::recode_cost : field::ratio, field::ram_bytes};
    if (rom_) columns.emplace_back(field::rom_bytes);
    columns.emplace_back(field::stack_bytes);
    if (has_fixed_base(*question.workload->shape)) columns.emplace_back(field::repay_uses);
    output_.default_columns(columns);

    output_.add_note(
        fmt::format("Recommended: {} in {} coordinates{}.", best.get(field::algorithm),
                    best.get(field::coordinates),
                    best.get(field::constant_time) == true ? "" : ", which is not constant time"));
    output_.add_note(memory_note(best, question));
    if (const std::string uses = best.text(field::repay_uses); !uses.empty()) {
      output_.add_note(fmt::format("Building its table is repaid after {} use{}.", uses,
                                   uses == "1" ? "" : "s"));
    }
    output_.add_note(best.get(field::command));
  }

  std::optional<std::string> curve_, workload_, memory_, rom_, cost_, seed_;
  bool constant_time_ = false;
  Output output_;
};

}  // namespace

std::unique_ptr<Command> advise_command() { return std::make_unique<Advise>(); }

}  // namespace ecbench
