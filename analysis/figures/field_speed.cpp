#include "analysis/figures/field_speed.hpp"

#include <deque>

#include "analysis/timing/rounds.hpp"
#include "analysis/workloads/registry.hpp"

namespace ecbench {

FieldSpeed field_speed(const CurvePtr& curve, const std::string& backend) {
  static std::map<std::pair<CurvePtr, std::string>, FieldSpeed> known;
  const std::pair key{curve, backend};
  if (known.contains(key)) return known[key];

  const Cell blank{.workload = &field_workload(),
                   .curve = curve,
                   .backend = backend,
                   .options = std::make_shared<MeasureOptions>()};
  const Inputs inputs(blank);
  std::deque<Cell> cells;
  std::vector<std::unique_ptr<Subject>> subjects;
  std::vector<Contender> contenders;
  for (const char* operation : {"mul", "sqr", "add", "inv"}) {
    cells.emplace_back(blank).operation = operation;
    Subject& subject = *subjects.emplace_back(make_subject(cells.back(), inputs));
    contenders.push_back({&subject, call_seconds(subject)});
  }
  constexpr double seconds = 0.02;
  const auto timings = time_interleaved(contenders, seconds, blank.options->seed, [](double) {});
  const auto ratio = [&](int i) { return timings[i].ratio_to(timings[0]).value; };
  return known[key] = {{"measured", ratio(1), ratio(2), ratio(3), true},
                       timings[0].nanoseconds() * 1e-9};
}

}  // namespace ecbench
