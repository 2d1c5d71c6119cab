#include "core/recode/plan/mixed_rule.hpp"

#include <fmt/format.h>

#include <set>

#include "core/base/errors.hpp"
#include "core/recode/plan/digit_rule.hpp"
#include "core/recode/plan/point_box.hpp"

namespace ecbench {

MixedRule::MixedRule(const std::vector<Choice>& choices) {
  for (int residue = 0; const Choice choice : choices) {
    check_entry(static_cast<int>(choices.size()), residue++, choice);
    entries_.push_back({static_cast<std::int8_t>(choice.digit),
                        enter_column({choice.digit, 0}, points_),
                        static_cast<std::uint8_t>(choice.divisor)});
  }
  ending_ = longest_ending();
}

void MixedRule::check_entry(int modulus, int residue, Choice choice) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(fmt::format("residue {} has the digit {} and the divisor {}: {}", residue,
                                 choice.digit, choice.divisor, cause));
  };
  if (modulus % choice.divisor != 0) {
    refuse(fmt::format("a residue modulo {} does not tell whether that divides", modulus));
  }
  if ((residue - choice.digit) % choice.divisor != 0) {
    refuse(fmt::format("{} does not divide {}, so the digits would not rebuild the scalar",
                       choice.divisor, residue - choice.digit));
  }
  if (residue == 0 && choice.digit != 0) refuse("the rule would not terminate on zeros");
}

int MixedRule::longest_ending() const {
  // A number above the largest digit stays positive, and its excess at least halves. So every
  // scalar comes down to one of these within as many positions as it has bits.
  const auto modulus = static_cast<int>(entries_.size());
  int longest = 0;
  for (int k = 1; k <= reach_of(points_).x; ++k) {
    std::set<int> seen;
    for (int rest = k; rest != 0;
         rest = entries_[(rest % modulus + modulus) % modulus].rest_of(rest)) {
      if (seen.insert(rest).second) continue;
      throw InputError(
          fmt::format("the rule does not terminate: on {} it comes back to {} for ever", k, rest));
    }
    longest = std::max(longest, static_cast<int>(seen.size()));
  }
  return longest;
}

}  // namespace ecbench
