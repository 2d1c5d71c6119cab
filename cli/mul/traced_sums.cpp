#include <fmt/format.h>

#include "cli/mul/lines.hpp"
#include "core/base/errors.hpp"
#include "core/trace/trace.hpp"

namespace ecbench {
namespace {

class TracedSums final : public Lines {
 public:
  TracedSums(Request request, const Spelling& spelling, bool as_one_sum, std::vector<Row>& rows)
      : request_(std::move(request)),
        given_curve_(spelling.given_curve),
        reader_(request_.curve, spelling),
        writer_(request_.curve, *spelling.encoding),
        sum_(*request_.curve),
        as_one_sum_(as_one_sum),
        rows_(rows) {
    request_.batch = 1;
    request_.uses = 1;
  }

  bool take(std::string_view line, std::string& /*text*/) override {
    if (!reader_.read(line, sum_)) return false;
    if (typed_.size() <= most_traced_terms) {
      std::ranges::move(reader_.unreduced_scalars(), std::back_inserter(typed_));
    }
    if (!as_one_sum_) trace_sum();
    return true;
  }

  void finish(std::string& /*text*/, bool complete) override {
    if (complete && !sum_.k.empty()) trace_sum();
  }

 private:
  /// Among those that a trace can show unreduced.
  [[nodiscard]] Integer largest_scalar() const {
    Integer largest = 0;
    for (const Integer& k : typed_) {
      if (bit_length(k) < max_field_bits) largest = std::max(largest, k);
    }
    return largest;
  }

  void trace_sum() {
    constexpr std::size_t most_rows = 200'000;
    Request request = request_;
    request.shape = shape_of(sum_, request.algorithm);
    if (given_curve_) request.curve = whole_curve(given_curve_, largest_scalar());
    std::vector<Scalar> scalars;
    std::vector<Point> points;
    for (std::size_t i = 0; i < std::min(sum_.k.size(), most_traced_terms + 1); ++i) {
      const Integer& k = typed_[i];
      scalars.push_back(k >= 0 && k < request.curve->n ? to_scalar(k) : Scalar::of(sum_.k[i]));
      points.push_back(sum_.p.value(i));
    }
    sum_.clear();
    typed_.clear();
    const Trace traced = trace(request, std::move(scalars), std::move(points));
    if (rows_.size() + traced.steps.size() > most_rows) {
      throw InputError(fmt::format("the traces are past the limit of {} rows", most_rows));
    }
    for (std::size_t i = 0; i < traced.steps.size(); ++i) {
      rows_.push_back(row_of(traced.steps[i], i + 1, traced.plan));
    }
  }

  [[nodiscard]] Row row_of(const TraceStep& step, std::size_t number, const Plan& plan) const {
    const std::string point = writer_.can_write(step.point) ? writer_.text(step.point) : "";
    Row row;
    row.set(field::kind, RowKind::step).set(field::step, number);
    row.set(field::phase, step.in_main_loop ? "evaluate" : "precompute");
    row.set(field::position, step.position).set(field::digit, text_or_null(step.digit));
    row.set(field::operation, step.operation).set(field::addend, text_or_null(step.addend));
    row.set(field::result, step.result);
    row.set(field::multiple,
            step.multiple ? std::optional(step.multiple->get_str()) : std::nullopt);
    row.set(field::point, text_or_null(point)).set(field::curve, request_.curve->name);
    return row.set(field::algorithm, plan.algorithm.text())
        .set(field::coordinates, plan.coordinates);
  }

  Request request_;
  CurvePtr given_curve_;  ///< null unless sums are on its whole curve
  SumReader reader_;
  PointWriter writer_;
  Sum sum_;
  std::vector<Integer> typed_;  ///< its scalars, before they were reduced
  bool as_one_sum_;
  std::vector<Row>& rows_;
};

}  // namespace

std::unique_ptr<Lines> traced_sums(const Request& request, const Spelling& spelling,
                                   bool as_one_sum, std::vector<Row>& rows) {
  return std::make_unique<TracedSums>(request, spelling, as_one_sum, rows);
}

}  // namespace ecbench
