// A user's own recoder, which is a program (docs/scripts.md).
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/kernel/base/terms.hpp"
#include "core/recode/plan/rule.hpp"
#include "core/recode/script/script_list.hpp"

namespace ecbench {

class Scheduler;

/// What a script is told of the curve, and how near to its scalar a list must come.
struct ScriptTerms {
  Integer order;  ///< 0 where there is no curve
  bool exact;     ///< otherwise modulo the order
};

/// Nothing runs until it is first asked. Threads may share one.
class UserScript : public Rule {
 public:
  explicit UserScript(std::string its_name) : name(std::move(its_name)) {}

  /// Checked, for the scalars of some sums, each of `scalars()` terms. It remembers recent answers,
  /// and asks for all the others at once. Throws CheckFailed for a script that breaks or is wrong,
  /// and Missing.
  std::vector<std::string> answers(const ScalarsIn& k, const ScriptTerms& terms) const;
  [[nodiscard]] std::vector<ScriptList> lists(const ScalarsIn& k, const ScriptTerms& terms) const;

  /// Its lists for some seeded scalars below `bound`: more of them while new digits turn up.
  [[nodiscard]] const std::vector<ScriptList>& samples(const Integer& bound,
                                                       const ScriptTerms& terms) const;

  /// Whether it can run within the timing. `recode_in_process` then does that, for scalars whose
  /// answer has been checked.
  [[nodiscard]] virtual bool runs_in_process() const { return false; }
  virtual void recode_in_process(const ScalarsIn& /*k*/, const Scalar& /*order*/) const {}

  /// The one that all who give this key share. `make` is called for the first.
  std::shared_ptr<Scheduler> scheduler(
      const std::string& key, const std::function<std::shared_ptr<Scheduler>()>& make) const;

  /// Runs `work` only to learn which scalars it multiplies by, and then has their moves made ready,
  /// so that the same work can be timed. No other thread may use the script meanwhile.
  void rehearse(const std::function<void()>& work) const;
  [[nodiscard]] bool is_rehearsing() const { return rehearsing_; }

  const std::string name;  ///< its file, as the user gave it

 protected:
  /// A question is a scalar or two in decimal, and each gets one line.
  [[nodiscard]] virtual std::vector<std::string> ask(std::span<const std::string> questions,
                                                     const Integer& order) const = 0;

 private:
  void remember(const std::string& key, const std::string& answer) const;

  mutable std::recursive_mutex lock_;
  mutable std::unordered_map<std::string, std::string> answers_;
  mutable std::size_t answer_bytes_ = 0;
  mutable std::map<std::string, std::vector<ScriptList>> samples_;
  mutable std::map<std::string, std::shared_ptr<Scheduler>> schedulers_;
  mutable bool rehearsing_ = false;
};

}  // namespace ecbench
