#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/kernel/methods/term_by_term.hpp"

namespace ecbench {

/// A sum by two one-term algorithms, whose specs are complete.
struct SumOfParts {
  AlgorithmSpec leading;  ///< for the shape's leading terms
  AlgorithmSpec rest;

  [[nodiscard]] Method* method(const Curve& curve, const Context& context) const {
    return context.make<TermByTerm>([&](std::size_t i, const Context& own) {
      const AlgorithmSpec& spec = i < context.shape.leading() ? leading : rest;
      return spec.algorithm->method(spec, curve, own);
    });
  }

  [[nodiscard]] std::unique_ptr<Recoding> recoding(const Setting& setting) const {
    const auto of = [&](const AlgorithmSpec& spec) {
      return spec.algorithm->recoding(spec, {setting.curve, setting.group});
    };
    return stacked(of(leading), of(rest), setting.shape);
  }
};

}  // namespace ecbench
