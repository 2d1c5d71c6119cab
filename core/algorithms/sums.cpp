#include "core/algorithms/sums.hpp"

#include <cmath>

#include "core/algorithms/entry.hpp"
#include "core/curve/form.hpp"
#include "core/kernel/methods/bos_coster.hpp"
#include "core/kernel/methods/interleaved.hpp"
#include "core/kernel/methods/pippenger.hpp"
#include "core/kernel/methods/straus.hpp"
#include "core/recode/plan/lattice.hpp"
#include "core/recode/views/binary.hpp"
#include "core/recode/views/on_curve.hpp"

namespace ecbench {
namespace {

constexpr int widest_buckets = 24;

template <class Cost>
WidthCost cheapest(int least, int most, std::optional<int> only, const Cost& cost) {
  if (only) return {*only, cost(*only)};
  WidthCost best{most, HUGE_VAL};
  for (int w = least; w <= most; ++w) {
    if (cost(w) < best.cost) best = {w, cost(w)};
  }
  return best;
}

/// Of the scalars that the main loop sees.
double scalar_bits(const Curve& curve, bool glv) {
  long exponent = 0;
  const double bits = std::log2(mpz_get_d_2exp(&exponent, curve.n.get_mpz_t()));
  return glv ? (bits + exponent) / 2 - 0.8 : bits + exponent;
}

/// Of filling one window whose digits reach `range`, and of weighing it.
double window_cost(const PointCosts& costs, bool affine, double points, double range) {
  const double hits = points * (range < 1 ? range : 1 - 0.5 / range);
  const double buckets = std::max(range, 1.0), filled = buckets * (1 - std::exp(-hits / buckets));
  const double cache_misses = 1 + 0.03 * std::max(std::log2(buckets) - 12, 0.0);
  if (!affine)
    return ((hits - filled) * costs.bucket + (filled + buckets) * costs.add) * cache_misses;
  return (hits + buckets) * costs.shared * cache_misses + std::log2(buckets) * costs.mixed_add;
}

const Lattice* lattice_for(const AlgorithmSpec& spec, const Curve& curve, Arena& arena) {
  return make_lattice(arena, curve, spec.flag("glv") ? curve.glv_parts() : 1);
}

/// `make` is told whether a term is fixed.
std::unique_ptr<Recoding> for_each_term(
    const AlgorithmSpec& spec, const Setting& setting,
    const std::function<std::unique_ptr<Recoding>(bool)>& make) {
  const auto one = [&](bool fixed) {
    return spec.flag("glv") ? glv_recoding(setting.curve, make(fixed)) : make(fixed);
  };
  auto leading = one(has_fixed_base(setting.shape));
  if (setting.shape.terms == 1) return leading;
  return stacked(std::move(leading), one(false), setting.shape);
}

Parameter glv_parameter() {
  return flag_parameter("glv", automatic,
                        "split each scalar by the endomorphism; auto: where the curve has one");
}

/// Without a group only digits are wanted, and those of a whole scalar say more.
void choose_glv(AlgorithmSpec& spec, const Setting& setting) {
  spec.choose("glv", setting.curve.has_glv() && setting.group != nullptr);
  if (spec.flag("glv") && !setting.curve.has_glv()) {
    throw Impossible("glv=true needs " + setting.curve.glv_needs);
  }
}

Parameter affine_parameter() {
  return flag_parameter(
      "affine", automatic,
      "add into the buckets in affine coordinates, under shared inversions; auto: "
      "where the form of the curve gains by it");
}

void choose_affine(AlgorithmSpec& spec, const Setting& setting) {
  const bool possible = setting.group == nullptr || setting.group->affine_sums() != nullptr;
  spec.choose("affine", possible);
  if (spec.flag("affine") && !possible) {
    throw Unbuilt(
        "affine=true needs a law of chords and tangents; an affine Edwards addition is dearer than "
        "a mixed one");
  }
}

}  // namespace

std::size_t static_budget(Shape shape, std::size_t batch) {
  constexpr std::size_t mebibyte = 1 << 20, many = 1024;
  return (std::max(batch, shape.fixed) >= many ? 256 : 16) * mebibyte;
}

WidthCost straus_estimate(const Curve& curve, Shape shape, bool glv, std::optional<int> only) {
  const PointCosts costs = curve.form->costs();
  const double bits = scalar_bits(curve, glv), halves = glv ? 2 : 1;
  const auto digits = [&](int w) { return halves * (bits / (w + 1) + 0.5); };
  return cheapest(2, widest_naf, only, [&](int w) {
    const int fixed_w = Straus::fixed_width(shape, w);
    const double odd = 1 << (w - 2);
    const double bytes = (1 << (fixed_w - 2)) * halves * 3 * curve.limbs * sizeof(Limb);
    if (w > 2 && bytes * shape.fixed > static_budget(shape, 1)) return HUGE_VAL;
    const double tables = w == 2 ? 0 : shape.fresh() * odd * (costs.entry + halves - 1);
    return tables + (shape.fresh() * digits(w) + shape.fixed * digits(fixed_w)) * costs.mixed_add +
           bits * costs.doubling;
  });
}

WidthCost pippenger_estimate(const Curve& curve, Shape shape, bool glv, bool affine, bool is_signed,
                             std::optional<int> only) {
  const PointCosts costs = curve.form->costs();
  const double bits = scalar_bits(curve, glv), points = (glv ? 2.0 : 1.0) * shape.terms;
  return cheapest(1, widest_buckets, only, [&](int w) {
    double cost = bits * costs.doubling + (affine ? (w + 4) * costs.inversion : 0);
    for (int position = 0; position < bits + (is_signed ? 1 : 0); position += w) {
      const double range = std::exp2(std::min<double>(is_signed ? w - 1 : w, bits - position));
      cost += window_cost(costs, affine, points, range);
    }
    return cost;
  });
}

WidthCost bgmw_estimate(const Setting& setting, bool affine, std::size_t most_bytes,
                        std::optional<int> only) {
  const PointCosts costs = setting.curve.form->costs();
  const auto terms = static_cast<double>(setting.shape.terms);
  return cheapest(1, widest_buckets, only, [&](int w) {
    const auto windows =
        static_cast<double>(BucketWindows{w, true}.count(setting.curve.order_bits));
    if (windows * setting.shape.fixed * setting.entry_bytes() > most_bytes) return HUGE_VAL;
    return window_cost(costs, affine, terms * windows, std::exp2(w - 1)) +
           windows * setting.shape.fresh() * costs.entry + (affine ? (w + 4) * costs.inversion : 0);
  });
}

Algorithm straus_algorithm() {
  return {.name = "straus",
          .description =
              "Width-w NAFs of any number of terms under one chain of doublings, on tables that "
              "one inversion makes affine",
          .source = "Straus 1964; Möller 2001",
          .parameters = {integer_parameter("w", 2, widest_naf, automatic,
                                           "window width; auto: the best for the terms"),
                         glv_parameter()},
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                choose_glv(spec, setting);
                spec.choose("w", straus_estimate(setting.curve, setting.shape, spec.flag("glv")).w);
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return for_each_term(spec, setting, [&](bool fixed) {
                  const int w = spec.integer("w");
                  return wnaf_recoding(fixed ? Straus::fixed_width(setting.shape, w) : w, false);
                });
              },
          .method =
              [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
                return context.make<Straus>(spec.integer("w"),
                                            lattice_for(spec, curve, context.arena));
              },
          .most_terms = any_number};
}

Algorithm pippenger_algorithm() {
  return {
      .name = "pippenger",
      .description = "Each window's points are sorted into buckets by their digit; for many terms",
      .source = "Pippenger 1976; Bernstein, Doumen, Lange and Oosterwijk 2012",
      .parameters = {integer_parameter("w", 1, widest_buckets, automatic,
                                       "window width; auto: the best for the terms"),
                     flag_parameter("signed", true, "signed digits, which halve the buckets"),
                     affine_parameter(), glv_parameter()},
      .choose =
          [](AlgorithmSpec& spec, const Setting& setting) {
            choose_glv(spec, setting);
            choose_affine(spec, setting);
            spec.choose("w", pippenger_estimate(setting.curve, setting.shape, spec.flag("glv"),
                                                spec.flag("affine"), spec.flag("signed"))
                                 .w);
          },
      .recoding =
          [](const AlgorithmSpec& spec, const Setting& setting) {
            const auto digits = spec.flag("signed") ? booth_recoding : window_recoding;
            return for_each_term(spec, setting, [&](bool) { return digits(spec.integer("w")); });
          },
      .method = [](const AlgorithmSpec& spec, const Curve& curve,
                   const Context& context) -> Method* {
        const BucketWindows windows{spec.integer("w"), spec.flag("signed")};
        const Lattice* const glv = lattice_for(spec, curve, context.arena);
        if (spec.flag("affine")) return context.make<Pippenger<AffineBuckets>>(windows, glv);
        return context.make<Pippenger<RunningBuckets>>(windows, glv);
      },
      .most_terms = any_number,
      .mostly_adds = true};
}

Algorithm bos_coster_algorithm() {
  return {.name = "bos-coster",
          .description =
              "Takes the second largest scalar from the largest, again and again. It has no "
              "digits: its weight is that of the bits",
          .source = "de Rooij 1994",
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return for_each_term(spec, setting, [](bool) { return binary_recoding(); });
              },
          .method = plain_method<BosCoster>,
          .most_terms = any_number};
}

Algorithm bgmw_algorithm() {
  return {.name = "bgmw",
          .description =
              "Stores 2^(wi) P for each fixed point, so that all windows share one set of buckets",
          .source = "Brickell, Gordon, McCurley and Wilson 1992",
          .made_for = Shape::fixed_base,
          .parameters = {integer_parameter("w", 1, widest_buckets, automatic,
                                           "window width; auto: the best for the terms"),
                         affine_parameter()},
          .choose =
              [](AlgorithmSpec& spec, const Setting& setting) {
                choose_affine(spec, setting);
                spec.choose("w", bgmw_estimate(setting, spec.flag("affine"), SIZE_MAX).w);
              },
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return for_each_term(spec, setting,
                                     [&](bool) { return booth_recoding(spec.integer("w")); });
              },
          .method = [](const AlgorithmSpec& spec, const Curve&, const Context& context) -> Method* {
            if (spec.flag("affine")) return context.make<Bgmw<AffineBuckets>>(spec.integer("w"));
            return context.make<Bgmw<RunningBuckets>>(spec.integer("w"));
          },
          .most_terms = any_number,
          .mostly_adds = true};
}

}  // namespace ecbench
