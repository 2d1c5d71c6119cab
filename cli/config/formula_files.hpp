// Formulas and coordinate systems, from files in the layout of the Explicit-Formulas Database or
// by name (docs/formulas.md).
#pragma once

#include <filesystem>

#include "core/formulas/choice.hpp"

namespace ecbench {

/// Reads into one choice. Every member throws InputError.
class FormulaLoader {
 public:
  /// For a compiled system, one of the database's names for it, or a folder. Relative paths start
  /// at `start`.
  FormulaLoader(std::string_view system, std::filesystem::path start);

  [[nodiscard]] const std::shared_ptr<formulas::Choice>& choice() const { return choice_; }

  /// A named formula, one of the system's folder, or a file. The choice keeps only the forms of
  /// curve that it fits.
  formulas::FormulaPtr load(const std::string& name, formulas::Operation operation);

  /// Offers formulas for the operations that have none chosen.
  void offer_the_rest();

 private:
  std::string read(const std::filesystem::path& path);
  std::optional<formulas::DatabaseModel> model_above(const std::filesystem::path& folder);
  void load_folder();
  formulas::FormulaPtr load_file(const std::filesystem::path& path, const std::string& name);
  [[nodiscard]] std::vector<std::filesystem::path> files_for(formulas::Operation operation) const;
  formulas::FormulaPtr find(const std::string& name, formulas::Operation operation);

  std::filesystem::path start_;
  std::shared_ptr<formulas::Choice> choice_ = std::make_shared<formulas::Choice>();
};

/// By its key or the database's name for it.
formulas::Operation parse_operation(std::string_view text);

/// The folder of the system that a formula's file lies in, if it does.
std::optional<std::filesystem::path> system_folder_of(const std::filesystem::path& file);

}  // namespace ecbench
