#pragma once

#include "core/algorithms/algorithm.hpp"
#include "core/kernel/methods/term_by_term.hpp"

namespace ecbench {

/// A sum by two one-term algorithms, whose specs are complete.
struct SumOfParts {
  AlgorithmSpec leading;  ///< for the shape's leading terms
  AlgorithmSpec rest;

  template <class Sum = TermByTerm>
  [[nodiscard]] Method* method(const Curve& curve, const Context& context) const {
    return context.make<Sum>(Maker{*this, curve, context});
  }

  [[nodiscard]] std::unique_ptr<Recoding> recoding(const Setting& setting) const {
    const auto of = [&](const AlgorithmSpec& spec) {
      return spec.algorithm->recoding(spec, {setting.curve, setting.group});
    };
    return stacked(of(leading), of(rest), setting.shape);
  }

 private:
  struct Maker {
    Method* operator()(std::size_t i, const Context& own) const {
      const AlgorithmSpec& spec = i < whole.shape.leading() ? parts.leading : parts.rest;
      return spec.algorithm->method(spec, curve, own);
    }

    /// As core/guest/guest.hpp has it.
    void transcribe(Transcript& out) const {
      out.open("ByTerm");
      transcription::note(out, whole.shape.leading());
      for (const std::size_t i : {std::size_t{0}, whole.shape.terms - 1}) {
        out.open_function();
        out.close_function((*this)(i, whole.term(i)));
      }
      out.close();
    }

    const SumOfParts& parts;
    const Curve& curve;
    const Context& whole;
  };
};

}  // namespace ecbench
