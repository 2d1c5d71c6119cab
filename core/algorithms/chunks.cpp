#include "core/algorithms/chunks.hpp"

#include "core/algorithms/estimate.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/methods/in_chunks.hpp"

namespace ecbench {
namespace {

const Word no_chunks{"none"};

/// The sum that the algorithm's own method is made for.
Shape one_chunk(const AlgorithmSpec& spec, Shape shape) {
  if (!spec.has("chunk") || spec.is("chunk", no_chunks)) return shape;
  shape.terms = shape.fixed + std::min<std::size_t>(shape.fresh(), spec.integer("chunk"));
  return shape;
}

Setting one_chunk(const AlgorithmSpec& spec, Setting setting) {
  setting.shape = one_chunk(spec, setting.shape);
  return setting;
}

}  // namespace

Algorithm with_chunks(Algorithm algorithm) {
  Parameter chunk = integer_parameter(
      "chunk", 1, static_cast<int>(Shape::most_terms), no_chunks,
      "add up so many fresh terms at a time, in the memory of a sum of that length", {no_chunks});
  chunk.spelled_at_default = false;
  algorithm.parameters.push_back(chunk);

  algorithm.choose = [whole = algorithm.choose](AlgorithmSpec& spec, const Setting& setting) {
    const Setting part = one_chunk(spec, setting);
    if (part.shape != setting.shape && !setting.on_host)
      throw Unbuilt("a sum in chunks runs on the host alone");
    whole(spec, part);
  };

  algorithm.method = [whole = algorithm.method](const AlgorithmSpec& spec, const Curve& curve,
                                                const Context& context) -> Method* {
    Context part = context;
    part.shape = one_chunk(spec, context.shape);
    Method* const method = whole(spec, curve, part);
    if (part.shape == context.shape) return method;
    // A trace names a point by its place in the table, which each chunk fills anew.
    if (context.group.is_watched()) throw Unbuilt("a sum in chunks cannot be traced");
    return context.make<InChunks>(method, part.shape.fresh());
  };

  algorithm.estimate = [whole = algorithm.estimate](const AlgorithmSpec& spec,
                                                    const Setting& setting, const Costs& costs) {
    Setting part = one_chunk(spec, setting);
    CostEstimate sum = whole(spec, part, costs);
    if (part.shape == setting.shape) return sum;
    const std::size_t size = part.shape.fresh(), full = setting.shape.fresh() / size,
                      rest = setting.shape.fresh() % size;
    sum.each = static_cast<double>(full) * (sum.each + costs.add);
    part.shape.terms = part.shape.fixed + rest;
    if (rest > 0) sum.each += whole(spec, part, costs).each;
    return sum;
  };
  return algorithm;
}

std::vector<AlgorithmSpec> offers_in_chunks(const Setting& setting) {
  std::vector<AlgorithmSpec> specs;
  for (const Algorithm& algorithm : algorithms()) {
    if (!setting.on_host ||
        std::ranges::count(algorithm.parameters, "chunk", &Parameter::name) == 0)
      continue;
    for (std::size_t size = 1; size < setting.shape.fresh(); size *= 2) {
      AlgorithmSpec spec = algorithm;
      spec.set("chunk", static_cast<int>(size));
      // A sum of one or two terms has better methods, so these offer nothing for it.
      Setting part = one_chunk(spec, setting);
      part.shape.terms = std::max<std::size_t>(part.shape.terms, 3);
      if (const Offers grid = algorithm.offers(part))
        std::ranges::move(specs_of(spec, *grid), std::back_inserter(specs));
    }
  }
  return specs;
}

}  // namespace ecbench
