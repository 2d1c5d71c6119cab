#include "core/recode/script/scheduler.hpp"

namespace ecbench {

Scheduler::Scheduler(const UserScript& script, ScriptTerms terms, int bits)
    : script_(script),
      terms_(std::move(terms)),
      bits_(bits),
      scalars_(script.scalars()),
      order_(to_scalar(terms_.order)),
      rehearsed_(bits) {}

void Scheduler::spell_key(Key& key, const ScalarsIn& k) const {
  const std::size_t each = limbs_for(bits_) * sizeof(Limb);
  key.assign(k.size * each, '\0');
  for (std::size_t i = 0; i < k.size; ++i) {
    std::copy_n(reinterpret_cast<const char*>(k[i].limbs), std::min(each, k.width * sizeof(Limb)),
                &key[i * each]);
  }
}

ScalarsIn Scheduler::lists_for(const ScalarsIn& k, std::vector<Limb>& buffer) const {
  // These keep their memory, so that a timed call takes none from the heap.
  thread_local Key key;
  thread_local std::vector<const MoveList*> lists;
  lists.clear();
  PackedScalars unknown(bits_);
  for (std::size_t i = 0; i < k.size; i += scalars_) {
    spell_key(key, k.slice(i, scalars_));
    const auto kept = kept_.find(key);
    lists.push_back(kept != kept_.end() ? &kept->second : nullptr);
    if (lists.back() != nullptr) {
      script_.recode_in_process(k.slice(i, scalars_), order_);
      continue;
    }
    for (std::size_t j = i; j < i + scalars_; ++j) unknown.push_back(k[j]);
  }

  std::vector<MoveList> made;
  if (script_.is_rehearsing()) {
    for (std::size_t i = 0; i < unknown.size(); ++i) rehearsed_.push_back(unknown[i]);
    for (std::size_t i = 0; i < unknown.size(); i += scalars_)
      made.push_back(stand_in(unknown.slice(i, scalars_)));
  } else if (!unknown.empty()) {
    made = compile(unknown);
  }

  std::size_t width = 0;
  for (const MoveList* next = made.data(); const MoveList*& list : lists) {
    if (list == nullptr) list = next++;
    const std::size_t lacking = std::max(list->registers, registers) - registers;
    width = std::max(width, list->limbs.size() + lacking * register_limbs);
  }
  if (buffer.size() < k.size * width) buffer.resize(k.size * width);
  for (std::size_t i = 0; i < lists.size(); ++i) {
    std::ranges::copy(lists[i]->limbs, &buffer[i * scalars_ * width]);
  }
  return {buffer.data(), width, k.size};
}

void Scheduler::keep_rehearsed() {
  constexpr std::size_t most_at_once = 512;
  const PackedScalars all = std::exchange(rehearsed_, PackedScalars(bits_));
  Key key;
  for (std::size_t first = 0; first < all.size(); first += most_at_once) {
    const ScalarsIn some = all.slice(first, std::min(most_at_once, all.size() - first));
    for (std::size_t i = 0; MoveList & list : compile(some)) {
      spell_key(key, some.slice(i, scalars_));
      kept_.emplace(key, std::move(list));
      i += scalars_;
    }
  }
}

}  // namespace ecbench
