#include "core/algorithms/signed_table.hpp"

#include "core/algorithms/estimate.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/methods/masked_rows.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {
namespace {

/// Needed only where w divides the bits of n; elsewhere the digits are Booth's own.
class RowRecoding final : public Recoding {
 public:
  explicit RowRecoding(const SignedRows& rows) : rows_(rows) {}

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    rows.assign(1, std::vector<std::int32_t>(static_cast<std::size_t>(rows_.count) * rows_.w));
    for (int row = 0; row < rows_.count; ++row) rows[0][row * rows_.w] = rows_.digit(k[0], row);
    trim(rows);
  }

 private:
  SignedRows rows_;
};

void choose_width(AlgorithmSpec& spec, const Setting& setting) {
  const bool scans = spec.flag("constant-time");
  if (scans && setting.group != nullptr && setting.group->constant_time() == nullptr) {
    throw Unbuilt(lacks_constant_time);
  }
  if (!has_fixed_base(setting.shape)) return spec.choose("w", 2);
  spec.choose("w",
              scans ? scanned_table_width(setting) : signed_table_width(setting, setting.batch));
}

Offers row_offers(const Setting& setting) {
  if (setting.shape.fresh() > 0) return {};
  return ParameterGrid{{"w", from_to(1, 16)}, {"constant-time", flag_values()}};
}

CostEstimate estimate_rows(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
  const SignedRows rows(setting.curve.order_bits, spec.integer("w"));
  const auto points = static_cast<double>(rows.points());
  const bool scans = spec.flag("constant-time"), shares = setting.group->affine_sums() != nullptr;
  const Costs& own = scans ? costs.regular() : costs.listed();
  if (scans && !is_masked(own.pace)) return {.each = never};
  const double digit =
      own.overheads.window_digit + own.overheads.cache_miss * setting.beyond_cache(points);
  CostEstimate sum{own.pace};
  if (shares && !scans && setting.shape == Shape::fixed_base &&
      setting.batch >= SignedTable::least_affine_batch) {
    const auto together =
        static_cast<double>(std::min(setting.batch, SignedTable::most_affine_batch));
    // The sums are affine already.
    sum.each = (rows.count - 1) * (costs.shared + costs.inversion / together) + rows.count * digit -
               own.finish;
  } else {
    const double additions =
        own.pace == Pace::by_digits ? (rows.count - 1) * (1 - std::exp2(-rows.w)) : rows.count - 1;
    sum.each = additions * own.regular_addition(points / rows.count) + rows.count * digit;
  }
  const bool fixed = has_fixed_base(setting.shape);
  const Costs& builder = costs.building(fixed);
  const double one_by_one =
      shares ? std::min<double>(points, rows.count * SignedTable::block) : points;
  sum.hold(fixed, points,
           one_by_one * (builder.add + builder.normalize) + (points - one_by_one) * builder.shared +
               std::ceil(points / SignedTable::block) * builder.inversion);
  return sum;
}

}  // namespace

// Beyond 6 bits, reading a row costs about what the fewer additions save.
int scanned_table_width(const Setting& setting) {
  int w = 6;
  while (w > 1 && SignedRows(setting.curve.order_bits, w).points() * setting.entry_bytes() >
                      most_scanned_table_bytes) {
    --w;
  }
  return w;
}

int signed_table_width(const Setting& setting, std::size_t batch) {
  const std::size_t budget =
      static_budget({setting.curve, setting.group, setting.shape, batch, setting.on_host}) /
      std::max<std::size_t>(setting.shape.fixed, 1);
  SignedRows best(setting.curve.order_bits, 1);
  for (int w = 2; w <= 16; ++w) {
    const SignedRows rows(setting.curve.order_bits, w);
    if (rows.count < best.count && rows.points() * setting.entry_bytes() <= budget) best = rows;
  }
  return best.w;
}

Algorithm signed_table_algorithm() {
  return {
      .name = "signed-table",
      .description =
          "Signed radix-2^w rows and no doublings; a batch of 32 or more is added "
          "in affine coordinates with shared inversions",
      .source = "Brickell, Gordon, McCurley and Wilson 1992; Montgomery 1987",
      .made_for = Shape::fixed_base,
      .parameters = {integer_parameter("w", 1, widest_signed_table, automatic,
                                       "window width; auto: the fastest within 16 MiB, or 256 MiB "
                                       "for a batch of 1,024, or 160 KiB in constant time"),
                     flag_parameter("constant-time", false, "read and add every row whole")},
      .choose = choose_width,
      .recoding = [](const AlgorithmSpec& spec,
                     const Setting& setting) -> std::unique_ptr<Recoding> {
        const SignedRows rows(setting.curve.order_bits, spec.integer("w"));
        if (setting.group == nullptr || rows.top_bits < rows.w) return booth_recoding(rows.w);
        return std::make_unique<RowRecoding>(rows);
      },
      .method = [](const AlgorithmSpec& spec, const Curve&, const Context& context) -> Method* {
        if (spec.flag("constant-time")) return context.make<MaskedRows>(spec.integer("w"));
        return context.make<SignedTable>(spec.integer("w"));
      },
      .offers = row_offers,
      .estimate = estimate_rows,
      .mostly_adds = true};
}

}  // namespace ecbench
