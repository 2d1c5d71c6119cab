#include <fmt/format.h>

#include "cli/mul/lines.hpp"
#include "core/base/errors.hpp"
#include "core/trace/trace.hpp"

namespace ecbench {
namespace {

class TracedSums final : public Lines {
 public:
  TracedSums(Request request, Spelling spelling, bool as_one_sum, std::vector<Row>& rows)
      : request_(std::move(request)),
        reader_(request_.curve, spelling),
        writer_(request_.curve, spelling.encoding),
        sum_(*request_.curve),
        as_one_sum_(as_one_sum),
        rows_(rows) {
    request_.batch = 1;
    request_.uses = 1;
  }

  bool take(std::string_view line, std::string& /*text*/) override {
    if (!reader_.read(line, sum_)) return false;
    if (!as_one_sum_) trace_sum();
    return true;
  }

  void finish(std::string& /*text*/, bool complete) override {
    if (complete && !sum_.k.empty()) trace_sum();
  }

 private:
  void trace_sum() {
    constexpr std::size_t most_rows = 200'000;
    std::vector<Scalar> scalars;
    std::vector<Point> points;
    for (std::size_t i = 0; i < std::min(sum_.k.size(), most_traced_terms + 1); ++i) {
      scalars.push_back(Scalar::of(sum_.k[i]));
      points.push_back(sum_.p.value(i));
    }
    request_.shape = shape_of(sum_, request_.algorithm);
    sum_.clear();
    const Trace traced = trace(request_, std::move(scalars), std::move(points));
    if (rows_.size() + traced.steps.size() > most_rows) {
      throw InputError(fmt::format("the traces are past the limit of {} rows", most_rows));
    }
    for (std::size_t i = 0; i < traced.steps.size(); ++i) {
      rows_.push_back(row_of(traced.steps[i], i + 1, traced.plan));
    }
  }

  [[nodiscard]] Row row_of(const TraceStep& step, std::size_t number, const Plan& plan) const {
    std::string point;
    writer_.append(point, step.point);
    Row row;
    row.set(field::kind, RowKind::step).set(field::step, number);
    row.set(field::phase, step.in_main_loop ? "evaluate" : "precompute");
    row.set(field::position, step.position).set(field::digit, text_or_null(step.digit));
    row.set(field::operation, step.operation).set(field::addend, text_or_null(step.addend));
    row.set(field::result, step.result);
    row.set(field::multiple,
            step.multiple ? std::optional(step.multiple->get_str()) : std::nullopt);
    row.set(field::point, point).set(field::curve, request_.curve->name);
    return row.set(field::algorithm, plan.algorithm.text())
        .set(field::coordinates, plan.coordinates);
  }

  Request request_;
  SumReader reader_;
  PointWriter writer_;
  Sum sum_;
  bool as_one_sum_;
  std::vector<Row>& rows_;
};

}  // namespace

std::unique_ptr<Lines> traced_sums(const Request& request, Spelling spelling, bool as_one_sum,
                                   std::vector<Row>& rows) {
  return std::make_unique<TracedSums>(request, spelling, as_one_sum, rows);
}

}  // namespace ecbench
