// What `advise` goes on to measure.
#include "analysis/advice/candidates.hpp"
#include "tests/support/catch.hpp"

using namespace ecbench;

namespace {

Cell cell_of(const Question& question) {
  auto options = std::make_shared<MeasureOptions>();
  options->max_memory = *question.memory;
  return {.workload = question.workload,
          .curve = question.curve,
          .axes = question.axes,
          .options = options};
}

Question question_of(const char* curve, const char* workload, const char* axis, std::size_t value,
                     std::size_t memory) {
  return {.curve = named_curve(curve),
          .workload = parse_workload(workload),
          .axes = {{axis, value}},
          .memory = memory};
}

}  // namespace

TEST_CASE("advice starts from what auto takes within the same memory, lanes and models included") {
  constexpr std::size_t mebibyte = 1 << 20;
  for (const Question& question :
       {question_of("BLS12-381", "variable-base", "batch", 64, mebibyte),
        question_of("BN254", "variable-base", "batch", 256, mebibyte),
        question_of("Ed25519", "fixed-base", "batch", 256, mebibyte),
        question_of("secp256k1", "multi-scalar", "terms", 1 << 20, 256 * mebibyte)}) {
    const Cell blank = cell_of(question);
    const Plan usual = blank.workload->plan(blank);
    const Candidates ranked = ranked_candidates(question, blank);
    const Cell& best = ranked.front().cell;
    CHECK(best.algorithm.text() == usual.algorithm.text());
    CHECK(best.coordinates == usual.coordinates);
    CHECK(best.backend == usual.backend);
    if (question.curve->has_glv() && usual.lanes > 1 && usual.batch > 1)
      CHECK(best.algorithm.flag("glv"));
  }
}
