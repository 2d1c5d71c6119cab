#include "core/engine/team.hpp"

#include <algorithm>

namespace ecbench {

bool Team::suits(const Multiplier& multiplier) {
  Method* const method = multiplier.executor_->method;
  return method != nullptr && method->traits().teamwork != nullptr;
}

Team::Team(Multiplier& leader, std::size_t members)
    : leader_(leader),
      piece_(std::clamp<std::size_t>(leader.shape().terms / (8 * members), 1, 256)),
      longest_(members),
      taken_terms_(leader.curve().order_bits + 2) {
  for (std::size_t i = 0; i < members; ++i) {
    const Multiplier& own = i == 0 ? leader : *others_.emplace_back(new Multiplier(leader, true));
    const Executor& executor = *own.executor_;
    const std::vector<Limb> point(executor.group->accumulator_limbs());
    members_.push_back({*executor.method->traits().teamwork, *executor.group, point, point});
  }
}

std::vector<Multiplier*> Team::multipliers() const {
  std::vector<Multiplier*> all = {&leader_};
  for (const auto& other : others_) all.push_back(other.get());
  return all;
}

void Team::begin(const Terms& terms) {
  terms_ = terms;
  loaded_ = started_passes_ = 0;
  for (std::atomic<std::size_t>& taken : taken_terms_) taken.store(0, std::memory_order_relaxed);
}

void Team::load(std::size_t member) {
  const std::size_t size = terms_.scalars.size;
  int longest = 0;
  for (std::size_t first = 0; (first = loaded_.fetch_add(piece_)) < size;) {
    const std::size_t count = std::min(piece_, size - first);
    longest = std::max(longest, members_[member].work.load(terms_, first, count));
  }
  longest_[member] = longest;
}

std::optional<std::size_t> Team::pass_to_join(std::size_t passes) const {
  if (passes == 0) return {};
  const auto least = std::min_element(taken_terms_.begin(), taken_terms_.begin() + passes);
  if (*least + members_[0].work.terms_worth_a_pass() >= terms_.scalars.size) return {};
  return least - taken_terms_.begin();
}

void Team::add_up(std::size_t member) {
  Member& own = members_[member];
  const Accumulator total{own.total.data()}, part{own.part.data()};
  own.group.set_infinity(total);
  const auto [windows, at_once] = own.work.windows_for(std::ranges::max(longest_));
  const std::size_t size = terms_.scalars.size;
  const std::size_t passes =
      std::max((windows + at_once - 1) / at_once, std::min(windows, members_.size()));
  for (;;) {
    std::optional<std::size_t> pass = started_passes_++;
    if (*pass >= passes) pass = pass_to_join(passes);
    if (!pass) return;
    const Windows range{windows * *pass / passes, windows * (*pass + 1) / passes};
    own.work.open(terms_.scalars);
    for (std::size_t first = 0; (first = taken_terms_[*pass].fetch_add(piece_)) < size;) {
      own.work.fill(range, first, std::min(piece_, size - first));
    }
    own.work.close(part, range);
    own.group.add(total, part, false);
  }
}

Point Team::finish() {
  const Group& group = members_[0].group;
  const Points<Accumulator> total{members_[0].total.data(), group.accumulator_limbs(), 1};
  for (Member& other : std::span(members_).subspan(1)) {
    group.add(total[0], Accumulator{other.total.data()}, false);
  }
  std::array<Limb, max_affine_limbs> affine;
  group.normalize({affine.data(), affine.size(), 1}, total);
  Point sum;
  group.write(sum, {affine.data()});
  return sum;
}

}  // namespace ecbench
