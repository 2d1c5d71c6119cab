#pragma once

#include "core/algorithms/multiples.hpp"

namespace ecbench {

/// The base of the methods that read their digits straight from the scalar, and add from one
/// table of multiples. By default that table is P alone.
class TableMethod : public Method {
 public:
  explicit TableMethod(const Context& context, std::size_t count = 1, bool odd = false,
                       TableForm form = TableForm::native)
      : group_(context.group), multiples_(context, count, odd, form) {}

  void recode(const Scalar& k, const Scalar& /*l*/) override { k_ = &k; }
  void precompute(const Point& p) override { multiples_.build(p); }

 protected:
  [[nodiscard]] const Scalar& k() const { return *k_; }
  [[nodiscard]] const Table& table() const { return multiples_.table(); }
  [[nodiscard]] Affine base() const { return table().affine()[0]; }

  const Group& group_;

 private:
  Multiples multiples_;
  const Scalar* k_ = nullptr;
};

/// For Algorithm::method, when the method's constructor takes the context alone.
template <class M>
std::unique_ptr<Method> plain_method(const AlgorithmSpec& /*spec*/, const Context& context) {
  return std::make_unique<M>(context);
}

/// The same, when it takes the context and the parameter `w`.
template <class M>
std::unique_ptr<Method> method_of_width(const AlgorithmSpec& spec, const Context& context) {
  return std::make_unique<M>(context, spec.integer("w"));
}

/// For Algorithm::recoding, from a function of nothing or of the parameter `w`.
template <auto make>
std::unique_ptr<Recoding> recoding_by(const AlgorithmSpec& spec, const Setting& /*setting*/) {
  if constexpr (std::is_invocable_v<decltype(make), int>) {
    return make(spec.integer("w"));
  } else {
    return make();
  }
}

}  // namespace ecbench
