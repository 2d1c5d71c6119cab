// `ecbench manual`: the man page, from the same declarations as --help. `cmake --install` runs it.
#include <fmt/format.h>

#include "cli/base/files.hpp"
#include "cli/base/text.hpp"
#include "cli/base/tool.hpp"
#include "cli/commands/command.hpp"

namespace ecbench {
namespace {

/// `\&` keeps a line that starts with a dot or an apostrophe from being read as a request.
std::string roff(const std::string& text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

class OptionList final : public Options {
 public:
  std::string synopsis, entries;

  void flag(const std::string& names, bool&, const std::string& help) override {
    add(names, "", help, "");
  }
  void value(const std::string& names, const std::string& placeholder, std::optional<std::string>&,
             const std::string& help) override {
    add(names, placeholder, help, "");
  }
  void values(const std::string& names, const std::string& placeholder, std::vector<std::string>&,
              const std::string& help) override {
    add(names, placeholder, help, "...");
  }

 private:
  void add(const std::string& names, const std::string& placeholder, const std::string& help,
           const char* repeats) {
    const bool positional = !names.starts_with('-');
    if (positional) synopsis += ' ' + names + repeats;
    entries +=
        fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR{}\n{}\n", roff(replace_all(names, ",", ", ")),
                    roff(positional ? "" : placeholder), repeats, roff(help));
  }
};

std::string section_of(Command& command) {
  const CommandHelp help = command.help();
  OptionList options;
  command.declare(options);
  std::string text =
      fmt::format(".SS {}\n{}.\n{}.PP\n.EX\n", roff("ecbench " + help.name + options.synopsis),
                  roff(help.summary), options.entries);
  for (const std::string& example : help.examples) text += roff(example) + '\n';
  return text + ".EE\n";
}

class Manual final : public Command {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"manual", "Print the man page", {}, true};
  }

  void declare(Options&) override {}

  Exit run() override {
    std::string sections;
    for (const auto& command : commands()) {
      if (!command->help().hidden) sections += section_of(*command);
    }
    print(fmt::format(R"(.TH ECBENCH 1 "" "ecbench {}"
.SH NAME
ecbench \- benchmark and analyse elliptic-curve scalar multiplication
.SH SYNOPSIS
.B ecbench
.IR COMMAND " [" OPTIONS ]
.SH DESCRIPTION
Data goes to standard output. Progress and warnings go to standard error, unless
.B \-\-quiet
stops them. An option marked with dots may be repeated.
.SH COMMANDS
{}.SH EXIT STATUS
0 for success; 1 when a check failed (a wrong point, a regression, or a mismatch with a paper);
2 for bad usage or input; 130 when interrupted.
.SH ENVIRONMENT
.TP
.B NO_COLOR
When not empty, tables have no colour.
.SH SEE ALSO
The manual in share/doc/ecbench and the configs in share/ecbench, under the installation's prefix.
)",
                      tool_record().get("version").text(), sections));
    return Exit::success;
  }
};

}  // namespace

std::unique_ptr<Command> manual_command() { return std::make_unique<Manual>(); }

}  // namespace ecbench
