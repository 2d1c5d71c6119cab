// Row i holds the multiples 1 to 2^(w-1) of 2^(iw) P, so a product is one signed entry a row.
#include "core/algorithms/signed_table.hpp"

#include "core/algorithms/table.hpp"
#include "core/recode/one_scalar.hpp"

namespace ecbench {
namespace {

/// Booth digits, but the top one is unsigned: a longer last row in place of a row for the carry.
struct Rows {
  Rows(const Curve& curve, int width)
      : w(width),
        count((curve.order_bits + w - 1) / w),
        top_bits(curve.order_bits - (count - 1) * w) {}

  [[nodiscard]] std::size_t first(int row) const {
    return static_cast<std::size_t>(row) << (w - 1);
  }
  [[nodiscard]] std::size_t size(int row) const {
    return std::size_t{1} << (row + 1 < count ? w - 1 : top_bits);
  }
  [[nodiscard]] std::size_t points() const { return first(count - 1) + size(count - 1); }

  [[nodiscard]] std::int32_t digit(const Scalar& k, int row) const {
    if (row + 1 < count) return booth_digit(k, row * w, w);
    return static_cast<std::int32_t>(k.bits(row * w, w)) + k.bit(row * w - 1);
  }

  int w, count, top_bits;
};

/// Needed only where w divides the bits of n; elsewhere the digits are Booth's own.
class RowRecoding final : public Recoding {
 public:
  explicit RowRecoding(const Rows& rows) : rows_(rows) {}

  void digits(const Scalar& k, const Scalar& /*l*/, DigitRows& rows) const override {
    rows.assign(1, std::vector<std::int32_t>(static_cast<std::size_t>(rows_.count) * rows_.w));
    for (int row = 0; row < rows_.count; ++row) rows[0][row * rows_.w] = rows_.digit(k, row);
    trim(rows);
  }

 private:
  Rows rows_;
};

/// Above this, a batch's working set outgrows the cache for little gain.
constexpr std::size_t most_affine_batch = 512;
/// Entries built one by one at the start of a row; the rest come this many at a time, in affine.
constexpr std::size_t block = 128;

class SignedTable final : public Method {
 public:
  SignedTable(const Context& context, int w)
      : group_(context.group),
        rows_(context.curve, w),
        capacity_(context.batch >= least_affine_batch ? std::min(context.batch, most_affine_batch)
                                                      : 0),
        table_(context.affine(context.table_use(), rows_.points())),
        work_(context.accumulators(context.building_use(), 2)),
        writer_(context, context.building_use(), table_.size),
        building_(context, context.building_use(),
                  std::max(rows_.size(0), rows_.size(rows_.count - 1)) > block ? block : 0),
        batch_(context, Use::scratch, capacity_),
        nothing_(context.affine(Use::scratch, capacity_ > 0 ? 1 : 0)),
        digits_(context.arena.scratch<std::int32_t>(rows_.count *
                                                    std::max<std::size_t>(capacity_, 1))) {}

  void recode(const Scalar& k, const Scalar& /*l*/) override {
    for (int row = 0; row < rows_.count; ++row) {
      digits_[row] = rows_.digit(k, row);
      if (digits_[row] != 0) prefetch(table_[entry(row, digits_[row])], table_.stride);
    }
  }

  void precompute(const Point& p) override {
    const Accumulator multiple = work_[0];
    group_.read(table_[0], p);
    group_.set(multiple, table_[0]);
    writer_.start(table_);
    for (int row = 0; row < rows_.count; ++row) {
      if (row > 0) group_.double_times(multiple, 1);
      write_row(row, multiple);
    }
    writer_.flush();
  }

  void evaluate(Accumulator r) override {
    group_.set_infinity(r);
    for (int row = 0; row < rows_.count; ++row) {
      if (digits_[row] != 0) group_.add(r, table_[entry(row, digits_[row])], digits_[row] < 0);
    }
  }

  [[nodiscard]] std::size_t batch_capacity() const override { return capacity_; }

  void recode_batch(std::span<const Scalar> scalars) override {
    for (std::size_t i = 0; i < scalars.size(); ++i) {
      for (int row = 0; row < rows_.count; ++row) {
        digits_[row * capacity_ + i] = rows_.digit(scalars[i], row);
      }
    }
  }

  void evaluate_batch(Points<Affine> sums) override {
    for (int row = 0; row < rows_.count; ++row) {
      for (std::size_t i = 0; i < sums.size; ++i) {
        const std::int32_t digit = digits_[row * capacity_ + i];
        batch_.terms[i] = {digit != 0 ? table_[entry(row, digit)] : nothing_[0], digit < 0};
      }
      group_.affine_sums()->add_each(sums, batch_.terms, batch_.products);
    }
  }

 private:
  /// The working memory of Group::add_each.
  struct AffineWork {
    AffineWork(const Context& context, Use use, std::size_t count)
        : terms(static_cast<Addend*>(context.arena.allocate(use, count, sizeof(Addend)))),
          products(context.elements(use, 2 * count)) {}

    Addend* terms;
    Limb* products;
  };

  [[nodiscard]] std::size_t entry(int row, std::int32_t digit) const {
    return rows_.first(row) + std::abs(digit) - 1;
  }

  /// Takes the row's base in `multiple`, and leaves its last entry there.
  void write_row(int row, Accumulator multiple) {
    const Points<Affine> entries = table_.slice(rows_.first(row), rows_.size(row));
    group_.set(work_[1], multiple);
    for (std::size_t i = 0; i < std::min(entries.size, block); ++i) {
      if (i == 1) group_.double_times(multiple, 1);
      if (i > 1) group_.add(multiple, work_[1], false);
      writer_.push(multiple);
    }
    if (entries.size <= block) return;
    const std::size_t next_row = rows_.first(row) + entries.size;
    writer_.start(table_.slice(next_row, table_.size - next_row));
    std::fill_n(building_.terms, block, Addend{entries[block - 1], false});
    for (std::size_t i = block; i < entries.size; i += block) {
      std::copy_n(entries[i - block].limbs, block * entries.stride, entries[i].limbs);
      group_.affine_sums()->add_each(entries.slice(i, block), building_.terms, building_.products);
    }
    group_.set(multiple, entries[entries.size - 1]);
  }

  const Group& group_;
  Rows rows_;
  std::size_t capacity_;
  Points<Affine> table_;
  Points<Accumulator> work_;
  AffineWriter writer_;
  AffineWork building_, batch_;
  Points<Affine> nothing_;  ///< infinity, for a zero digit
  std::int32_t* digits_;
};

}  // namespace

std::size_t signed_table_points(const Curve& curve, int w) { return Rows(curve, w).points(); }

int signed_table_width(const Curve& curve, std::size_t batch, std::size_t most_bytes) {
  constexpr std::size_t mebibyte = 1 << 20;
  const std::size_t budget = std::min(most_bytes, (batch >= 1024 ? 256 : 16) * mebibyte);
  const std::size_t point_bytes = 2 * curve.limbs * sizeof(Limb);
  int best = 1;
  for (int w = 2; w <= 16; ++w) {
    const bool fewer_rows = Rows(curve, w).count < Rows(curve, best).count;
    if (fewer_rows && signed_table_points(curve, w) * point_bytes <= budget) best = w;
  }
  return best;
}

Algorithm signed_table_algorithm() {
  return {.name = "signed-table",
          .description =
              "Signed radix-2^w rows and no doublings; a batch of 32 or more is added "
              "in affine coordinates with shared inversions",
          .source = "Brickell, Gordon, McCurley and Wilson 1992; Montgomery 1987",
          .made_for = Shape::fixed_base,
          .parameters = {integer_parameter(
              "w", 1, widest_signed_table, "auto",
              "window width; auto: the fastest within 16 MiB, or 256 MiB for a batch of 1,024")},
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                const bool fixed = has_fixed_base(setting.shape);
                spec.choose_integer("w",
                                    fixed ? signed_table_width(setting.curve, setting.batch) : 2);
              },
          .recoding = [](const AlgorithmSpec& spec,
                         const Setting& setting) -> std::unique_ptr<Recoding> {
            const Rows rows(setting.curve, spec.integer("w"));
            if (setting.group == nullptr || rows.top_bits < rows.w) return booth_recoding(rows.w);
            return std::make_unique<RowRecoding>(rows);
          },
          .method =
              [](const AlgorithmSpec& spec, const Context& context) {
                return std::make_unique<SignedTable>(context, spec.integer("w"));
              }};
}

}  // namespace ecbench
