#include "analysis/measure/trial_group.hpp"

#include "analysis/measure/isolation.hpp"
#include "analysis/worker/instructions.hpp"

namespace ecbench {

std::map<std::string_view, const Trial*> contests_of(const Trials& trials) {
  std::map<std::string_view, const Trial*> contests;
  for (const Trial* trial : trials) contests.emplace(trial->contest, trial);
  return contests;
}

Trials TrialGroup::plan() {
  Trials all;
  for (const Cell& cell : cells_) {
    tick();
    all.push_back(&trials_.emplace_back(cell));
    all.back()->settled = settled_[all.size() - 1];
  }
  blame(nullptr);
  Trials refused = all;
  std::erase_if(refused, [](const Trial* trial) { return trial->ok(); });
  hand_over(refused);
  std::erase_if(all, [](const Trial* trial) { return !trial->ok(); });
  Trials wanted = all;
  std::erase_if(wanted, [](const Trial* trial) { return trial->settled; });
  const auto contests = contests_of(wanted);
  std::erase_if(all, [&](const Trial* trial) { return !contests.contains(trial->contest); });
  return all;
}

const Inputs& TrialGroup::inputs_of(const Trial& trial) {
  return inputs_[trial.contest].try_emplace(trial.cell->curve->name, *trial.cell).first->second;
}

void TrialGroup::keep_only(const Trials& kept) {
  for (Trial& trial : trials_) {
    if (!holds(kept, &trial)) trial.release();
  }
  const auto contests = contests_of(kept);
  std::erase_if(inputs_, [&](const auto& inputs) { return !contests.contains(inputs.first); });
}

void TrialGroup::tick(double ahead) const {
  if (hooks_.stop && hooks_.stop()) throw Stopped{};
  if (hooks_.progress) hooks_.progress((handed_over_ + ahead) / wanted_);
}

void TrialGroup::hand_over(Trials trials) {
  std::erase_if(trials, [](const Trial* trial) { return trial->settled; });
  if (trials.empty()) return;
  std::ranges::sort(trials, {}, &Trial::cell);
  InstructionCounter counter([&] { tick(); });
  const auto progress = [&](double part) { tick(part); };
  std::vector<Row> rows;
  for (Trial* trial : trials) {
    const Cell& cell = *trial->cell;
    if (trial->ok()) {
      trial->attempt(
          [&] { cell.kind->measure(trial->row, cell, {inputs_of(*trial), progress, counter}); });
      if (!trial->ok()) tick();  // an interrupt ends a child process too, and is no failure
    }
    rows.push_back(cell.kind->finished(trial->row, cell));
  }
  for (Trial* trial : trials) trial->settled = settled_[trial->cell - cells_.data()] = true;
  handed_over_ += static_cast<double>(rows.size());
  if (hooks_.rows) hooks_.rows(std::move(rows));
}

}  // namespace ecbench
