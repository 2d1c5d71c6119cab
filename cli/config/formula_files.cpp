#include "cli/config/formula_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text_file.hpp"
#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/formulas/library.hpp"

namespace ecbench {
namespace {

namespace fs = std::filesystem;
using namespace formulas;

constexpr std::size_t max_folder_files = 256;
constexpr const char* differential_folder = "diffadd";

/// A path that cannot be looked at is none.
fs::file_type type_of(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored).type();
}
bool is_file(const fs::path& path) { return type_of(path) == fs::file_type::regular; }

fs::path above(const fs::path& folder) { return (folder / "..").lexically_normal(); }

/// Editors' backups, notes, and the database's three-operand forms are no formulas.
bool holds_formula(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  const auto ends = [&](const char* end) { return name.ends_with(end); };
  return is_file(path) && !name.starts_with('.') && !name.starts_with("readme") &&
         std::ranges::none_of(std::array{"~", ".bak", ".op3", ".md"}, ends);
}

bool is_addition(Operation operation) {
  return operation == Operation::addition || operation == Operation::mixed_addition;
}

}  // namespace

Operation parse_operation(std::string_view text) {
  const std::string typed = lower_case(trimmed(text));
  if (typed == differential_folder) return Operation::addition;
  std::vector<std::string> keys;
  for (const OperationNames& names : operations) {
    if (typed == names.key || typed == names.folder) return names.operation;
    keys.emplace_back(names.key);
  }
  throw InputError(unknown_name("operation", text, keys));
}

std::optional<fs::path> system_folder_of(const fs::path& file) {
  const std::string parent =
      fs::absolute(file).lexically_normal().parent_path().filename().string();
  const bool is_for_operation =
      parent == differential_folder ||
      std::ranges::any_of(operations, [&](const auto& names) { return parent == names.folder; });
  const fs::path folder = above(file.parent_path());
  if (!is_for_operation || !is_file(folder / "variables")) return {};
  return folder;
}

FormulaLoader::FormulaLoader(std::string_view system, fs::path start) : start_(std::move(start)) {
  Choice& choice = *choice_;
  choice.start = start_.string();
  choice.name = choice.compiled = lower_case(trimmed(system));
  const auto alias = std::ranges::find(aliases(), choice.name, &Alias::name);
  if (alias != aliases().end()) choice.compiled = alias->system;
  choice.systems = compiled_systems(choice.compiled);
  if (alias != aliases().end() && alias->assumption != nullptr) {
    for (SystemOfForm& one : choice.systems)
      one.assumptions = {parse_statement(alias->assumption, "")};
  }
  if (!choice.systems.empty()) return;

  choice.name = trimmed(system);
  choice.compiled.clear();
  if (choice.name.find('/') != std::string::npos ||
      (!choice.name.empty() && type_of(start_ / choice.name) == fs::file_type::directory)) {
    load_folder();
    return;
  }
  std::vector<std::string> names;
  for (const Described& known : coordinate_systems()) names.push_back(known.name);
  names.emplace_back("auto");
  throw InputError(unknown_name("coordinates", choice.name, names));
}

std::string FormulaLoader::read(const fs::path& path) {
  std::string text = read_text_file(path.string(), max_file_bytes);
  choice_->contents += text + '\0';
  return text;
}

std::optional<DatabaseModel> FormulaLoader::model_above(const fs::path& folder) {
  for (const fs::path& path : {folder / "coordinates", above(folder) / "coordinates"}) {
    if (is_file(path)) return database_model(parse_curve_equation(read(path), path.string()));
  }
  return {};
}

void FormulaLoader::load_folder() {
  const fs::path folder = start_ / choice_->name, path = folder / "variables";
  if (!is_file(path)) {
    throw InputError(fmt::format("{} is no folder of a coordinate system: there is no file {}",
                                 in_quotes(choice_->name), path.string()));
  }
  const auto system = std::make_shared<System>(parse_system(read(path), path.string()));
  const std::optional<DatabaseModel> stated = model_above(folder);
  for (const DatabaseModel& model :
       stated ? std::vector{*stated}
              : std::vector{database_model("shortw"), database_model("twisted")}) {
    SystemOfForm one{model.form, system, model.assumptions};
    std::ranges::copy(system->file().assumptions, std::back_inserter(one.assumptions));
    std::vector<std::string> known = coefficient_names(*model.form);
    if (!model.assumptions.empty()) known.emplace_back("c");
    const auto is_known = [&](const auto& name) { return std::ranges::count(known, name) != 0; };
    if (std::ranges::all_of(system->coefficients(), is_known)) choice_->systems.push_back(one);
  }
  if (choice_->systems.empty()) {
    throw InputError(path.string() +
                     ": it uses a coefficient that its form of curve does not have");
  }
}

FormulaPtr FormulaLoader::load_file(const fs::path& path, const std::string& name) {
  Formula formula{name, parse_formula(read(path), path.string())};
  assume_what_applies(formula.file);
  if (const std::optional<fs::path> folder = system_folder_of(path)) {
    const fs::path variables = *folder / "variables";
    if (const std::optional<DatabaseModel> model = model_above(*folder)) {
      formula.form = model->form;
      formula.context = model->assumptions;
    }
    std::ranges::copy(parse_system(read(variables), variables.string()).assumptions,
                      std::back_inserter(formula.context));
  }
  return std::make_shared<Formula>(std::move(formula));
}

std::vector<fs::path> FormulaLoader::files_for(Operation operation) const {
  if (!choice_->compiled.empty()) return {};
  const bool is_differential = is_addition(operation) && choice_->systems[0].system->is_partial();
  const fs::path folder =
      start_ / choice_->name /
      (is_differential ? differential_folder
                       : operations[static_cast<std::size_t>(operation)].folder);
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (holds_formula(entry.path())) files.push_back(entry.path());
    if (files.size() <= max_folder_files) continue;
    throw InputError(
        fmt::format("{} is over the limit of {} files", folder.string(), max_folder_files));
  }
  std::ranges::sort(files);
  return files;
}

FormulaPtr FormulaLoader::find(const std::string& name, Operation operation) {
  std::vector<std::string> names;
  for (const fs::path& path : files_for(operation)) {
    names.push_back(path.filename().string());
    if (lower_case(names.back()) == lower_case(name)) return load_file(path, names.back());
  }
  for (const NamedFormula& named : named_formulas()) {
    const bool serves =
        named.operation == operation || (is_addition(named.operation) && is_addition(operation));
    if (named.system != choice_->compiled || !serves) continue;
    if (named.formula->name == lower_case(name)) return named.formula;
    names.push_back(named.formula->name);
  }
  if (name.find_first_of("./") != std::string::npos || name == "-" || is_file(start_ / name)) {
    return load_file(start_ / name, name);
  }
  const std::string what = fmt::format("'{}' formula of {}", key_of(operation), choice_->name);
  if (names.empty())
    throw InputError(fmt::format("{} is no file, and no {}", in_quotes(name), what));
  throw InputError(unknown_name(what, name, names, "ecbench list formulas") +
                   " (there is no file of that name either)");
}

FormulaPtr FormulaLoader::load(const std::string& name, Operation operation) {
  if (operation == Operation::ladder && !choice_->systems[0].system->is_partial()) {
    throw InputError("a ladder step needs a system on x alone, such as xz, and not " +
                     choice_->name);
  }
  FormulaPtr formula = find(name, operation);
  choice_->systems = systems_that_fit(*formula, operation, choice_->systems);
  return formula;
}

void FormulaLoader::offer_the_rest() {
  using enum Operation;
  Choice& choice = *choice_;
  for (const NamedFormula& named : named_formulas()) {
    if (named.system == choice.compiled) choice.offered.emplace(named.operation, named.formula);
  }
  if (!choice.compiled.empty()) return;
  for (const Operation operation :
       choice.systems[0].system->is_partial()
           ? std::vector{doubling, addition, ladder}
           : std::vector{doubling, addition, mixed_addition, tripling, quintupling, negation}) {
    if (choice.chosen.contains(operation)) continue;
    for (const fs::path& path : files_for(operation)) {
      try {
        choice.offered.emplace(operation, load(path.filename().string(), operation));
      } catch (const InputError&) {
        if (operation != negation) throw;  // most systems need none
      }
    }
  }
  // Without a `coordinates` file, it is for Weierstrass curves unless a formula has Edwards' d.
  choice.systems.resize(1);
}

}  // namespace ecbench
