// The methods for sums of many terms.
#include "core/algorithms/chunks.hpp"
#include "core/algorithms/dimension.hpp"
#include "core/algorithms/entry.hpp"
#include "core/algorithms/estimate.hpp"
#include "core/algorithms/sum_estimates.hpp"
#include "core/kernel/methods/bos_coster.hpp"
#include "core/kernel/methods/interleaved.hpp"
#include "core/kernel/methods/pippenger.hpp"
#include "core/kernel/methods/straus.hpp"
#include "core/recode/views/binary.hpp"

namespace ecbench {
namespace {

/// `make` is told whether a term is fixed.
std::unique_ptr<Recoding> for_each_term(
    const AlgorithmSpec& spec, const Setting& setting,
    const std::function<std::unique_ptr<Recoding>(bool)>& make) {
  const auto one = [&](bool fixed) { return split_recoding(spec, setting.curve, make(fixed)); };
  auto leading = one(has_fixed_base(setting.shape));
  if (setting.shape.terms == 1) return leading;
  return stacked(std::move(leading), one(false), setting.shape);
}

Parameter glv_parameter() {
  return flag_parameter(
      "glv", automatic,
      "split each scalar by the endomorphisms; auto: where the curve has cheap ones");
}

/// Without a group only digits are wanted, and those of a whole scalar say more.
void choose_glv(AlgorithmSpec& spec, const Setting& setting) {
  const bool is_cheap =
      setting.curve.has_glv() && setting.curve.endomorphisms[0].kind != Endomorphism::Kind::isogeny;
  choose_split(spec, setting, is_cheap && setting.group != nullptr);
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

Algorithm straus_algorithm() {
  return with_chunks(
      {.name = "straus",
       .description =
           "Width-w NAFs of any number of terms under one chain of doublings, on tables that "
           "one inversion makes affine",
       .source = "Straus 1964; Möller 2001",
       .parameters = {integer_parameter("w", 2, widest_naf, automatic,
                                        "window width; auto: the best for the terms"),
                      glv_parameter(), dimension_parameter()},
       .choose =
           [](AlgorithmSpec& spec, const Setting& setting) {
             choose_glv(spec, setting);
             spec.choose("w", usual_straus_width(spec, setting));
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
             return context.make<Straus>(spec.integer("w"), lattice_for(spec, curve, context));
           },
       .offers = straus_offers,
       .estimate = estimate_straus,
       .most_terms = any_number});
}

Algorithm pippenger_algorithm() {
  return with_chunks(
      {.name = "pippenger",
       .description = "Each window's points are sorted into buckets by their digit; for many terms",
       .source = "Pippenger 1976; Bernstein, Doumen, Lange and Oosterwijk 2012",
       .parameters = {integer_parameter("w", 1, widest_buckets, automatic,
                                        "window width; auto: the best for the terms"),
                      flag_parameter("signed", true, "signed digits, which halve the buckets"),
                      affine_parameter(), glv_parameter(), dimension_parameter()},
       .choose =
           [](AlgorithmSpec& spec, const Setting& setting) {
             choose_glv(spec, setting);
             choose_affine(spec, setting);
             spec.choose("w", usual_pippenger_width(spec, setting));
           },
       .recoding =
           [](const AlgorithmSpec& spec, const Setting& setting) {
             const auto digits = spec.flag("signed") ? booth_recoding : window_recoding;
             return for_each_term(spec, setting, [&](bool) { return digits(spec.integer("w")); });
           },
       .method = [](const AlgorithmSpec& spec, const Curve& curve,
                    const Context& context) -> Method* {
         const BucketWindows windows{spec.integer("w"), spec.flag("signed")};
         const Lattice* const glv = lattice_for(spec, curve, context);
         if (spec.flag("affine")) return context.make<Pippenger<AffineBuckets>>(windows, glv);
         return context.make<Pippenger<RunningBuckets>>(windows, glv);
       },
       .offers = pippenger_offers,
       .estimate = estimate_pippenger,
       .most_terms = any_number,
       .mostly_adds = true});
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
                spec.choose("w", usual_bgmw_width(spec, setting));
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
          .offers = bgmw_offers,
          .estimate = estimate_bgmw,
          .most_terms = any_number,
          .mostly_adds = true};
}

}  // namespace ecbench
