#include "cli/config/rule_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "analysis/scripts/scripts.hpp"
#include "core/base/integer.hpp"
#include "core/recode/plan/digit_rule.hpp"
#include "core/recode/plan/mixed_rule.hpp"

namespace ecbench {
namespace {

class RuleReader {
 public:
  explicit RuleReader(const Node& root) : digits_(root.at("digits")) {
    const Node* const stated = root.find("scalars");
    const bool has_columns = std::ranges::any_of(digits_.children, &Node::is_list);
    scalars_ = stated != nullptr ? static_cast<int>(stated->integer(1, 2)) : has_columns ? 2 : 1;
    read_modulus(root.at("modulus"));
    if (const Node* const divisors = root.find("divisors")) read_divisors(*divisors);
    for_each_residue(digits_, [&](Column residues, const Node& node) { add(residues, node); });
  }

  [[nodiscard]] std::shared_ptr<Rule> rule() const {
    return digits_.locate([&] { return is_mixed() ? mixed_rule() : digit_rule(); });
  }

 private:
  [[nodiscard]] std::string spell(Column column) const { return column_text(column, scalars_); }
  [[nodiscard]] bool is_mixed() const { return modulus_ % 3 == 0; }

  [[nodiscard]] std::shared_ptr<Rule> digit_rule() const {
    const auto digits_of = [&](Column residues) {
      if (const auto found = given_.find(residues); found != given_.end()) return found->second;
      if (residues.x % 2 == 0 && residues.y % 2 == 0) return Column{};
      throw InputError(
          fmt::format("residue {} has no digit; only even ones may be left out", spell(residues)));
    };
    const int bits = std::countr_zero(static_cast<unsigned>(modulus_));
    return std::make_shared<DigitRule>(scalars_, bits, digits_of);
  }

  [[nodiscard]] std::shared_ptr<Rule> mixed_rule() const {
    std::vector<MixedRule::Choice> choices;
    for (int residue = 0; residue < modulus_; ++residue) {
      const auto found = given_.find({residue, 0});
      choices.push_back(with_divisor(residue, found != given_.end() ? found->second.x : 0));
      if (found == given_.end() && residue % choices.back().divisor != 0) {
        throw InputError(fmt::format(
            "residue {} has no digit; only multiples of their divisor may be left out", residue));
      }
    }
    return std::make_shared<MixedRule>(choices);
  }

  /// The stated divisor; or else 2 where that is sure to divide, and 3 where it is not.
  [[nodiscard]] MixedRule::Choice with_divisor(int residue, int digit) const {
    if (const auto stated = divisors_.find(residue); stated != divisors_.end()) {
      return {digit, stated->second};
    }
    return {digit, modulus_ % 2 == 0 && (residue - digit) % 2 == 0 ? 2 : 3};
  }

  void read_modulus(const Node& modulus) {
    modulus_ = static_cast<int>(modulus.integer(2, 1 << DigitRule::max_modulus_bits(scalars_)));
    auto rest = static_cast<unsigned>(modulus_);
    while (rest % 3 == 0) rest /= 3;
    if (scalars_ == 2 && !std::has_single_bit(static_cast<unsigned>(modulus_))) {
      modulus.fail(fmt::format(
          "{} is not a power of 2, which a rule for two scalars needs{}", modulus_,
          is_mixed() ? "; for one scalar, give single digits, and their divisors under 'divisors'"
                     : ""));
    }
    if (!std::has_single_bit(rest)) {
      modulus.fail(
          fmt::format("{} is not a power of 2, a power of 3, or a product of the two", modulus_));
    }
  }

  void read_divisors(const Node& divisors) {
    if (scalars_ == 2) divisors.fail("a rule for two scalars always divides by 2");
    const auto add_divisor = [&](Column residue, const Node& node) {
      const auto divisor = static_cast<int>(node.integer(2, 3));
      if (modulus_ % divisor != 0) {
        node.fail(fmt::format("{} does not divide the modulus {}", divisor, modulus_));
      }
      if (!divisors_.emplace(residue.x, divisor).second) {
        node.fail(fmt::format("residue {} already has a divisor", residue.x));
      }
    };
    if (!divisors.is_scalar()) return for_each_residue(divisors, add_divisor);
    for (int residue = 0; residue < modulus_; ++residue) add_divisor({residue, 0}, divisors);
  }

  [[nodiscard]] std::span<const Node> by_residue(const Node& list) const {
    if (!list.is_list() || std::ssize(list.children) != modulus_) {
      list.fail(fmt::format("expected a list of {} items, one for each residue", modulus_));
    }
    return list.children;
  }

  /// Visits the values of a list or a mapping, each with the residues that it stands under.
  void for_each_residue(const Node& all,
                        const std::function<void(Column, const Node&)>& visit) const {
    if (!all.is_list()) {
      for (const Node& entry : all.entries()) visit(residues_of(entry), entry);
      return;
    }
    for (int x = 0; const Node& item : by_residue(all)) {
      if (scalars_ == 1) {
        visit({x, 0}, item);
      } else {
        for (int y = 0; const Node& column : by_residue(item)) visit({x, y++}, column);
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
      residues.push_back(static_cast<int>((residue + modulus_) % modulus_));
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
    node.locate([&] {
      is_mixed() ? MixedRule::check_entry(modulus_, residues.x, with_divisor(residues.x, digits.x))
                 : DigitRule::check_entry(scalars_, residues, digits);
    });
    if (!given_.emplace(residues, digits).second) {
      node.fail(fmt::format("residue {} already has a digit", spell(residues)));
    }
  }

  const Node& digits_;
  int scalars_;
  int modulus_;
  std::map<Column, Column> given_;
  std::map<int, int> divisors_;
};

}  // namespace

void load_rule(AlgorithmSpec& spec, const std::filesystem::path& folder) {
  if (!spec.has("file")) return;
  const std::string& name = spec.word("file").text;
  std::shared_ptr<Rule> rule;
  if (spec.name() == "script") {
    std::vector<std::string> parameters;
    for (const auto& [key, value] : spec.undeclared())
      parameters.emplace_back(key).append("=").append(value);
    rule = open_script(name, folder / name, std::move(parameters));
  } else {
    const Node root = read_tree((folder / name).string(), rule_limits);
    root.allow_keys({"name", "description", "scalars", "modulus", "digits", "divisors"});
    rule = RuleReader(root).rule();
  }
  rule->folder = folder;
  spec.rule = rule;
}

}  // namespace ecbench
