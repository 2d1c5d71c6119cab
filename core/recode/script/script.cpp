#include "core/recode/script/script.hpp"

#include <fmt/format.h>

#include <set>

#include "core/base/errors.hpp"
#include "core/kernel/base/random.hpp"
#include "core/recode/plan/point_box.hpp"
#include "core/recode/script/scheduler.hpp"

namespace ecbench {
namespace {

std::string key_of(const ScriptTerms& terms) {
  return fmt::format("{}{} ", terms.exact ? "=" : "%", terms.order.get_str(62));
}

std::string spelled(const Multiple& multiple, int scalars, const char* between) {
  return multiple[0].get_str() + (scalars == 2 ? between + multiple[1].get_str() : "");
}

/// Throws CheckFailed, with the cause alone.
void check_answer(const std::string& answer, const Multiple& wanted, int scalars,
                  const ScriptTerms& terms) {
  const Multiple built = ScriptList(answer, scalars).result();
  const auto is_right = [&](int i) {
    return terms.exact ? built[i] == wanted[i] : (built[i] - wanted[i]) % terms.order == 0;
  };
  if (is_right(0) && is_right(1)) return;
  throw CheckFailed(fmt::format("its list rebuilds {}, and not the scalar{}",
                                spelled(built, scalars, " and "), scalars == 2 ? "s" : ""));
}

}  // namespace

std::vector<std::string> UserScript::answers(const ScalarsIn& k, const ScriptTerms& terms) const {
  const int count = scalars();
  const std::string start = key_of(terms);
  std::vector<std::string> found(k.size / count), questions;
  std::vector<std::pair<std::size_t, Multiple>> unknown;
  for (std::size_t i = 0; i < found.size(); ++i) {
    Multiple wanted;
    for (int j = 0; j < count; ++j) wanted[j] = to_integer({k[i * count + j].limbs, k.width});
    if (wanted == Multiple()) continue;
    std::string question = spelled(wanted, count, " ");
    const std::scoped_lock guard(lock_);
    if (const auto known = answers_.find(start + question); known != answers_.end()) {
      found[i] = known->second;
      continue;
    }
    questions.push_back(std::move(question));
    unknown.emplace_back(i, std::move(wanted));
  }
  constexpr std::size_t most_at_once = 256;
  for (std::size_t i = 0; i < questions.size();) {
    const auto some = std::span(questions).subspan(i, std::min(most_at_once, questions.size() - i));
    for (const std::string& answer : ask(some, terms.order)) {
      const auto& [place, wanted] = unknown[i];
      try {
        check_answer(answer, wanted, count, terms);
      } catch (const CheckFailed& error) {
        throw CheckFailed(
            fmt::format("{} for k = {}: {}", name, spelled(wanted, count, ", l = "), error.what()));
      }
      remember(start + questions[i++], found[place] = answer);
    }
  }
  return found;
}

void UserScript::remember(const std::string& key, const std::string& answer) const {
  constexpr std::size_t most_bytes = 64 << 20;
  const std::scoped_lock guard(lock_);
  if (answer_bytes_ > most_bytes) {
    answers_.clear();
    answer_bytes_ = 0;
  }
  answer_bytes_ += key.size() + answer.size();
  answers_[key] = answer;
}

std::vector<ScriptList> UserScript::lists(const ScalarsIn& k, const ScriptTerms& terms) const {
  std::vector<ScriptList> found;
  for (const std::string& answer : answers(k, terms)) found.emplace_back(answer, scalars());
  return found;
}

const std::vector<ScriptList>& UserScript::samples(const Integer& bound,
                                                   const ScriptTerms& terms) const {
  constexpr std::size_t fewest = 16, most = 512;
  const std::scoped_lock guard(lock_);
  const std::string key = key_of(terms) + bound.get_str();
  if (const auto known = samples_.find(key); known != samples_.end()) return known->second;

  Random random(1);
  std::vector<ScriptList> all;
  std::set<Column> columns;
  for (bool grew = true; grew && all.size() < most;) {
    std::vector<Scalar> drawn(std::max(all.size(), fewest) * scalars());
    for (Scalar& k : drawn) k = random.below(to_scalar(bound));
    grew = all.empty();
    for (ScriptList& listing : lists(drawn, terms)) {
      for (const ScriptList::Digit& digit : listing.digits) {
        if (columns.insert(positive(digit.column)).second) grew = true;
      }
      all.push_back(std::move(listing));
    }
  }
  return samples_[key] = std::move(all);
}

std::shared_ptr<Scheduler> UserScript::scheduler(
    const std::string& key, const std::function<std::shared_ptr<Scheduler>()>& make) const {
  const std::scoped_lock guard(lock_);
  if (!schedulers_.contains(key)) schedulers_.emplace(key, make());
  return schedulers_.at(key);
}

void UserScript::rehearse(const std::function<void()>& work) const {
  rehearsing_ = true;
  try {
    work();
  } catch (...) {
    rehearsing_ = false;
    throw;
  }
  rehearsing_ = false;
  for (const auto& [key, scheduler] : schedulers_) scheduler->keep_rehearsed();
}

}  // namespace ecbench
