#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/base/files.hpp"
#include "cli/base/terminal.hpp"
#include "cli/base/tool.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

using Commands = std::vector<std::unique_ptr<Command>>;

/// CLI11 cuts an argument such as [5, 1] at its commas, unless it ends in something else. No real
/// argument holds a NUL.
void shield_brackets(std::string& argument) {
  if (argument.starts_with('[')) argument += '\0';
}
std::string unshielded(const std::string& argument) {
  return argument.substr(0, argument.find('\0'));
}

class Parser final : public Options {
 public:
  explicit Parser(const CommandHelp& help) : app_(help.summary, "ecbench " + help.name) {
    std::string footer = "Examples:";
    for (const std::string& example : help.examples) footer += "\n  " + example;
    if (!help.examples.empty()) examples_ = footer + '\n';
    app_.allow_extras();
  }

  void flag(const std::string& names, bool& target, const std::string& help) override {
    app_.add_flag_callback(names, [&target] { target = true; }, help);
  }

  void value(const std::string& names, const std::string& placeholder,
             std::optional<std::string>& target, const std::string& help) override {
    const CLI::callback_t store = [&target](const CLI::results_t& texts) {
      target = unshielded(texts.back());
      return true;
    };
    app_.add_option(names, store, help)->type_name(names[0] == '-' ? placeholder : "");
  }

  void values(const std::string& names, const std::string& placeholder,
              std::vector<std::string>& target, const std::string& help) override {
    const CLI::callback_t store = [&target](const CLI::results_t& texts) {
      target.resize(texts.size());
      std::ranges::transform(texts, target.begin(), unshielded);
      return true;
    };
    CLI::Option* option = app_.add_option(names, store, help)->take_all();
    if (names[0] == '-') {
      option->type_name(placeholder);
    } else {
      option->expected(-1)->allow_extra_args();
    }
  }

  /// False when the help was asked for, and printed.
  bool parse(std::vector<std::string> arguments) {
    app_.add_flag_callback("-q,--quiet", [] { set_quiet(true); }, "No progress and no warnings");
    std::ranges::for_each(arguments, shield_brackets);
    std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back
    try {
      app_.parse(arguments);
    } catch (const CLI::CallForHelp&) {
      print(std::string(trimmed(app_.help())) + "\n\n" + examples_);
      return false;
    } catch (const CLI::ParseError& error) {
      throw InputError(fmt::format("{}; see '{} --help'", error.what(), app_.get_name()));
    }
    for (const std::string& extra : app_.remaining()) {
      if (extra != "--") refuse(unshielded(extra));
    }
    return true;
  }

 private:
  [[noreturn]] void refuse(const std::string& argument) const {
    if (!argument.starts_with('-')) {
      throw InputError(fmt::format("unexpected argument {}; see '{} --help'", in_quotes(argument),
                                   app_.get_name()));
    }
    std::vector<std::string> names;
    for (const CLI::Option* option : app_.get_options()) {
      for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    throw InputError(unknown_name("option", argument.substr(0, argument.find('=')), names));
  }

  CLI::App app_;
  std::string examples_;
};

std::string overview(const Commands& all) {
  std::string list, examples;
  for (const auto& command : all) {
    const CommandHelp help = command->help();
    if (help.hidden) continue;
    list += fmt::format("  {:<11}{}\n", help.name, help.summary);
    if (!help.examples.empty()) examples += "  " + help.examples.front() + '\n';
  }
  return fmt::format(
      "Benchmark and analyse elliptic-curve scalar multiplication.\n"
      "Usage: ecbench COMMAND [OPTIONS]\n\nCommands:\n{}\n"
      "Options:\n  -h,--help  Print this, or after a command its own help\n"
      "  --version  Print the version\n\nExamples:\n{}",
      list, examples);
}

std::string version() {
  const Record tool = tool_record();
  const std::string commit = tool.get("commit").text();
  return fmt::format("ecbench {} ({}{})\n", tool.get("version").text(),
                     commit.empty() ? "" : commit + ", ", tool.get("compiler").text());
}

std::unique_ptr<Command> take_command(Commands& all, const std::string& name) {
  std::vector<std::string> names;
  for (auto& command : all) {
    const CommandHelp help = command->help();
    if (help.name == lower_case(name)) return std::move(command);
    if (!help.hidden) names.push_back(help.name);
  }
  if (name.starts_with('-')) {
    throw InputError(
        fmt::format("expected a command before {}; see 'ecbench --help'", in_quotes(name)));
  }
  throw InputError(unknown_name("command", name, names));
}

}  // namespace

std::unique_ptr<Command> parse_command_line(std::vector<std::string> arguments) {
  Commands all = commands();
  if (arguments.size() > 1 && (arguments[0] == "--quiet" || arguments[0] == "-q")) {
    std::swap(arguments[0], arguments[1]);
  }
  if (arguments.empty()) throw InputError("no command given\n\n" + overview(all));
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};

  const std::string name = arguments.front();
  if (name == "--version" || name == "--help" || name == "-h" || name == "help") {
    print(name == "--version" ? version() : overview(all));
    return nullptr;
  }
  std::unique_ptr<Command> command = take_command(all, name);
  Parser parser(command->help());
  command->declare(parser);
  if (!parser.parse({arguments.begin() + 1, arguments.end()})) return nullptr;
  return command;
}

}  // namespace ecbench
