#include "core/recode/views/mixed_radix.hpp"

#include "core/base/heap_arena.hpp"

namespace ecbench {
namespace {

class MixedRadixRecoding final : public Recoding {
 public:
  explicit MixedRadixRecoding(const std::function<MixedPlan(Arena&)>& planner)
      : plan_(planner(memory_)) {}

  [[nodiscard]] bool needs_curve() const override { return false; }
  [[nodiscard]] std::string radix() const override { return mixed_radix; }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    rows.assign(1, {});
    std::size_t position = 0;
    for (const auto [code, twos, threes] : steps(k[0])) {
      rows[0].resize(position + 1);
      rows[0][position] = column_of(code, plan_.points).x;
      position += twos + threes;
    }
    trim(rows);
  }

  [[nodiscard]] std::vector<int> radices(const ScalarsIn& k) const override {
    std::vector<int> found;
    for (const MixedStep& step : steps(k[0])) {
      found.insert(found.end(), step.twos, 2);
      found.insert(found.end(), step.threes, 3);
    }
    return found;
  }

  [[nodiscard]] Model model() const override {
    throw ChainTooLarge("no finite scan of the bits tells what is left after divisions by 3");
  }

 private:
  [[nodiscard]] std::vector<MixedStep> steps(ScalarIn k) const {
    std::vector<MixedStep> found(plan_.recoder->max_steps(k.bit_length()));
    std::vector<Limb> work(plan_.recoder->work_limbs(k.bit_length()));
    found.resize(plan_.recoder->recode(k, found.data(), work.data()));
    return found;
  }

  HeapArena memory_;
  MixedPlan plan_;
};

}  // namespace

std::unique_ptr<Recoding> mixed_radix_recoding(const std::function<MixedPlan(Arena&)>& planner) {
  return std::make_unique<MixedRadixRecoding>(planner);
}

}  // namespace ecbench
