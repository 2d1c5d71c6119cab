#include "core/algorithms/sum_estimates.hpp"

#include <bit>

#include "core/algorithms/dimension.hpp"
#include "core/curve/form.hpp"
#include "core/kernel/methods/interleaved.hpp"
#include "core/kernel/methods/pippenger.hpp"
#include "core/kernel/methods/straus.hpp"

namespace ecbench {
namespace {

/// The point operations of one sum by each method, at any width.
class SumWork {
 public:
  SumWork(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs)
      : parts(split_parts(spec, setting.curve)),
        bits(scalar_bits(setting, parts)),
        fixed(static_cast<double>(setting.shape.fixed)),
        fresh(static_cast<double>(setting.shape.fresh())),
        affine(spec.flag("affine")),
        is_signed(!spec.is("signed", false)),
        setting_(setting),
        costs_(costs) {}

  [[nodiscard]] double mean_bits() const { return bits * setting_.scalar_fill; }

  [[nodiscard]] int fixed_width(int w) const { return Straus::fixed_width(setting_.shape, w); }
  [[nodiscard]] double fixed_digits(int w) const {
    return fixed * parts * naf_weight(mean_bits(), fixed_width(w));
  }
  [[nodiscard]] double digits(int w) const {
    return fresh * parts * naf_weight(mean_bits(), w) + fixed_digits(w);
  }
  [[nodiscard]] double table(int w) const {
    const double entries = odd_multiple_count(w);
    if (w == 2) return costs_.image_inversion > 0 ? costs_.images(parts, 1) : 0;
    return entries * costs_.entry + costs_.images(parts, entries);
  }
  [[nodiscard]] double straus(int w) const {
    return fresh * table(w) + digits(w) * costs_.mixed_add + bits * costs_.doubling;
  }

  [[nodiscard]] double points() const { return parts * (fixed + fresh); }
  [[nodiscard]] double pippenger(int w) const {
    double cost = bits * costs_.doubling + last_inversions(w);
    const int full = static_cast<int>(bits) / w, full_bits = is_signed ? w - 1 : w;
    cost += full * window(points(), std::exp2(full_bits));
    for (int position = full * w; position < bits + (is_signed ? 1 : 0); position += w) {
      cost += window(points(), std::exp2(std::min<double>(full_bits, bits - position)));
    }
    return cost;
  }

  [[nodiscard]] double powers(int w) const {
    return static_cast<double>(BucketWindows{w, true}.count(setting_.curve.order_bits));
  }
  [[nodiscard]] double bgmw(int w) const {
    return window(points() * powers(w), std::exp2(w - 1)) + powers(w) * fresh * costs_.entry +
           last_inversions(w);
  }

  /// All but the point operations, for so many points in all windows.
  [[nodiscard]] CostEstimate around_buckets(double cost, double hits, int w) const {
    constexpr double most_waiting = 1024;
    if (affine && setting_.group->affine_sums() == nullptr) return {.each = never};
    const Overheads& overheads = costs_.overheads;
    const double hit =
        overheads.window_digit +
        setting_.scalar_fill * (affine ? overheads.bucket + costs_.inversion / most_waiting : 0);
    return {.pace = affine ? costs_.listed().pace : Pace::by_digits,
            .each = cost + hits * hit + splitting(),
            .other_points = std::exp2(w - 1)};
  }
  [[nodiscard]] double splitting() const {
    return parts > 1 ? (fixed + fresh) * costs_.overheads.split : 0;
  }

  int parts;
  double bits, fixed, fresh;
  bool affine, is_signed;

 private:
  /// Of filling one window whose digits reach `range`, and of weighing it.
  [[nodiscard]] double window(double points, double range) const {
    const double hits = points * setting_.scalar_fill * (range < 1 ? range : 1 - 0.5 / range);
    const double buckets = std::max(range, 1.0), filled = buckets * (1 - std::exp(-hits / buckets));
    const double cache_misses = 1 + 0.03 * std::max(std::log2(buckets) - 12, 0.0);
    if (!affine)
      return ((hits - filled) * costs_.bucket + (filled + buckets) * costs_.add) * cache_misses;
    return (hits + buckets) * costs_.shared * cache_misses + std::log2(buckets) * costs_.mixed_add;
  }
  /// Of the batches of affine additions that are not full.
  [[nodiscard]] double last_inversions(int w) const {
    return affine ? (w + 4) * costs_.inversion : 0;
  }

  const Setting& setting_;
  const Costs& costs_;
};

/// In field products. A form whose neutral element is an ordinary point has Edwards's law.
const Costs& round_costs(const Curve& curve) {
  static const Costs chords{.doubling = 9,
                            .mixed_add = 12,
                            .add = 15.5,
                            .bucket = 11,
                            .shared = 7.3,
                            .inversion = 90,
                            .entry = 16,
                            .image = {1, 2}};
  static const Costs edwards{.doubling = 7,
                             .mixed_add = 8,
                             .add = 9,
                             .bucket = 8,
                             .inversion = 90,
                             .entry = 17,
                             .image = {1, 2}};
  return curve.form->neutral.neutral ? chords : edwards;
}

int best_width(int least, int most, const std::function<double(int)>& cost) {
  int best = least;
  for (int w = least + 1; w <= most; ++w) {
    if (cost(w) < cost(best)) best = w;
  }
  return best;
}

ParameterGrid bucket_offers(std::size_t points) {
  const int widest = std::min(static_cast<int>(std::bit_width(points)) + 1, widest_buckets);
  return {{"w", from_to(1, widest)}, {"affine", flag_values()}};
}

}  // namespace

int usual_straus_width(const AlgorithmSpec& spec, const Setting& setting) {
  const SumWork work(spec, setting, round_costs(setting.curve));
  const auto budget = static_cast<double>(static_budget({setting.curve, nullptr, setting.shape}));
  const double bytes_a_multiple =
      work.fixed * work.parts * 3 * static_cast<double>(setting.curve.limbs * sizeof(Limb));
  return best_width(2, widest_naf, [&](int w) {
    const bool fits = odd_multiple_count(work.fixed_width(w)) * bytes_a_multiple <= budget;
    return fits || w == 2 ? work.straus(w) : never;
  });
}

int usual_pippenger_width(const AlgorithmSpec& spec, const Setting& setting) {
  const SumWork work(spec, setting, round_costs(setting.curve));
  return best_width(1, widest_buckets, [&](int w) { return work.pippenger(w); });
}

int usual_bgmw_width(const AlgorithmSpec& spec, const Setting& setting) {
  const SumWork work(spec, setting, round_costs(setting.curve));
  return best_width(1, widest_buckets, [&](int w) { return work.bgmw(w); });
}

Offers straus_offers(const Setting& setting) {
  if (setting.shape.terms <= 2 && setting.shape.fixed < 2) return {};
  return with_dimensions({{"w", from_to(2, setting.shape.fresh() > 0 ? 8 : widest_naf)},
                          {"glv", flag_values(can_split(setting))}},
                         setting.curve);
}

Offers pippenger_offers(const Setting& setting) {
  if (setting.shape.terms <= 2) return {};
  ParameterGrid grid = bucket_offers(setting.shape.terms * setting.curve.glv_parts());
  grid.emplace_back("glv", flag_values(can_split(setting)));
  return with_dimensions(grid, setting.curve);
}

Offers bgmw_offers(const Setting& setting) {
  if (setting.shape.fresh() > 0) return {};
  return bucket_offers(setting.shape.terms * setting.curve.order_bits / 8 + 1);
}

CostEstimate estimate_straus(const AlgorithmSpec& spec, const Setting& setting,
                             const Costs& costs) {
  const SumWork work(spec, setting, costs);
  const Overheads& overheads = costs.overheads;
  const int w = spec.integer("w");
  const double fixed_points = work.fixed * work.parts * odd_multiple_count(work.fixed_width(w));
  const double fresh_points = work.fresh * work.parts * odd_multiple_count(w);
  const double digit = overheads.naf_digit + overheads.link +
                       overheads.stall * setting.beyond_cache(fixed_points + fresh_points);
  const double runs = work.bits * (1 - std::exp(-work.digits(w) / work.bits));
  CostEstimate sum{.each = work.straus(w) + work.digits(w) * digit + runs * costs.run +
                           work.splitting()};
  sum.hold(true, fixed_points, work.fixed * (costs.read + work.table(work.fixed_width(w))));
  sum.hold(false, fresh_points,
           work.fresh * costs.read + (work.fresh > 0 && w > 2 ? costs.inversion : 0));
  return sum;
}

CostEstimate estimate_pippenger(const AlgorithmSpec& spec, const Setting& setting,
                                const Costs& costs) {
  const SumWork work(spec, setting, costs);
  const int w = spec.integer("w");
  CostEstimate sum =
      work.around_buckets(work.pippenger(w), work.points() * (work.bits / w + 0.5), w);
  constexpr double mapped_together = 16;
  const double base = costs.read + costs.images(work.parts, mapped_together) / mapped_together;
  sum.hold(true, work.fixed * work.parts, work.fixed * base);
  sum.hold(false, work.fresh * work.parts, work.fresh * base);
  return sum;
}

CostEstimate estimate_bgmw(const AlgorithmSpec& spec, const Setting& setting, const Costs& costs) {
  const SumWork work(spec, setting, costs);
  const int w = spec.integer("w");
  const double powers = work.powers(w), doublings = work.bits * costs.doubling;
  CostEstimate sum = work.around_buckets(work.bgmw(w), work.points() * powers, w);
  sum.hold(true, work.fixed * powers, work.fixed * (doublings + powers * costs.normalize));
  sum.hold(false, work.fresh * powers, work.fresh * doublings);
  return sum;
}

}  // namespace ecbench
