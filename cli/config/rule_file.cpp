#include "cli/config/rule_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "cli/config/tree.hpp"
#include "core/base/integer.hpp"
#include "core/recode/plan/digit_rule.hpp"

namespace ecbench {
namespace {

class RuleReader {
 public:
  explicit RuleReader(const Node& root) : digits_(root.at("digits")) {
    const Node* const stated = root.find("scalars");
    const bool has_columns = std::ranges::any_of(digits_.children, &Node::is_list);
    scalars_ = stated != nullptr ? static_cast<int>(stated->integer(1, 2)) : has_columns ? 2 : 1;
    const Node& modulus = root.at("modulus");
    modulus_ = static_cast<int>(modulus.integer(2, 1 << DigitRule::max_modulus_bits(scalars_)));
    if (!std::has_single_bit(static_cast<unsigned>(modulus_))) {
      modulus.fail(fmt::format("{} is not a power of 2", modulus_));
    }
    if (digits_.is_list()) {
      read_list();
    } else {
      for (const Node& entry : digits_.entries()) add(residues_of(entry), entry);
    }
  }

  [[nodiscard]] DigitRule rule() const {
    const auto digits_of = [&](Column residues) {
      if (const auto found = given_.find(residues); found != given_.end()) return found->second;
      if (residues.x % 2 == 0 && residues.y % 2 == 0) return Column{};
      throw InputError(
          fmt::format("residue {} has no digit; only even ones may be left out", spell(residues)));
    };
    const int bits = std::countr_zero(static_cast<unsigned>(modulus_));
    return digits_.locate([&] { return DigitRule(scalars_, bits, digits_of); });
  }

 private:
  [[nodiscard]] std::string spell(Column column) const { return column_text(column, scalars_); }

  [[nodiscard]] std::span<const Node> by_residue(const Node& list) const {
    if (!list.is_list() || std::ssize(list.children) != modulus_) {
      list.fail(fmt::format("expected a list of {} items, one for each residue", modulus_));
    }
    return list.children;
  }

  void read_list() {
    for (int x = 0; const Node& item : by_residue(digits_)) {
      if (scalars_ == 1) {
        add({x, 0}, item);
      } else {
        for (int y = 0; const Node& column : by_residue(item)) add({x, y++}, column);
      }
      ++x;
    }
  }

  /// A key such as `3`, `3,1` or `(3, -1)`.
  [[nodiscard]] Column residues_of(const Node& entry) const {
    std::string key = entry.key;
    std::ranges::replace_if(
        key, [](char c) { return std::string_view(",()[]").find(c) != std::string_view::npos; },
        ' ');
    std::istringstream words(key);
    std::vector<int> residues;
    for (std::string word; words >> word;) {
      const auto residue =
          entry.locate([&] { return parse_integer_in(word, 1 - modulus_, modulus_ - 1); });
      residues.push_back(static_cast<int>(residue & (modulus_ - 1)));
    }
    if (std::ssize(residues) != scalars_) {
      entry.fail(scalars_ == 1 ? "expected one residue as the key, for a rule of one scalar"
                               : "expected two residues as the key, such as \"1,0\"");
    }
    return {residues[0], scalars_ == 2 ? residues[1] : 0};
  }

  void add(Column residues, const Node& node) {
    const std::span<const Node> values = node.values();
    if (std::ssize(values) != scalars_) {
      node.fail(scalars_ == 1 ? "expected one digit" : "expected two digits, such as [1, 0]");
    }
    const auto digit = [most = DigitRule::max_digit(scalars_)](const Node& value) {
      return static_cast<int>(value.integer(-most, most));
    };
    const Column digits{digit(values[0]), scalars_ == 2 ? digit(values[1]) : 0};
    node.locate([&] { DigitRule::check_entry(scalars_, residues, digits); });
    if (!given_.emplace(residues, digits).second) {
      node.fail(fmt::format("residue {} already has a digit", spell(residues)));
    }
  }

  const Node& digits_;
  int scalars_;
  int modulus_;
  std::map<Column, Column> given_;
};

}  // namespace

void load_rule(AlgorithmSpec& spec, const std::filesystem::path& folder) {
  if (spec.name() != "rule" || !spec.has("file")) return;
  const Node root = read_tree((folder / spec.word("file").text).string());
  root.allow_keys({"name", "description", "scalars", "modulus", "digits"});
  auto rule = std::make_shared<DigitRule>(RuleReader(root).rule());
  rule->folder = folder;
  spec.rule = rule;
}

}  // namespace ecbench
