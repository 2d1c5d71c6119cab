#pragma once

#include "core/kernel/formulas/interpreter.hpp"
#include "core/kernel/group/field_view.hpp"

namespace ecbench {

/// A build for one field has its flash measured, so it leaves programs out unless it says
/// otherwise.
template <class F>
inline constexpr bool runs_programs = field_sizes > 1;

template <class F>
class FieldViewOver final : public FieldView {
 public:
  explicit FieldViewOver(const F& field) : f(field) {}

  void from_integer(Limb* r, const Limb* value) const override { f.from_integer(r, value); }
  void to_integer(Limb* value, const Limb* a) const override { f.to_integer(value, a); }

  void apply(FieldOperation operation, Limb* r, const Limb* a, const Limb* b) const override {
    apply_each(operation, r, a, b, 1);
    f.copy(r, f.normalized(r));
  }

  [[gnu::flatten]] void apply_each(FieldOperation operation, Limb* r, const Limb* a, const Limb* b,
                                   std::size_t count) const override {
    const auto each = [&](const auto& step) {
      for (std::size_t i = 0; i < count * f.limbs(); i += f.limbs()) step(i);
    };
    using enum FieldOperation;
    switch (operation) {
      case mul:
        return each([&](std::size_t i) { f.mul(r + i, a + i, b + i); });
      case sqr:
        return each([&](std::size_t i) { f.sqr(r + i, a + i); });
      case inv:
        return each([&](std::size_t i) { f.invert(r + i, a + i); });
      case add:
        return each([&](std::size_t i) { f.add(r + i, a + i, b + i); });
      case sub:
        return each([&](std::size_t i) { f.sub(r + i, a + i, b + i); });
      case times2:
        return each([&](std::size_t i) { f.template times<2>(r + i, a + i); });
      case times3:
        return each([&](std::size_t i) { f.template times<3>(r + i, a + i); });
      case times4:
        return each([&](std::size_t i) { f.template times<4>(r + i, a + i); });
      case halve:
        return each([&](std::size_t i) { f.copy(r + i, f.halve(a + i)); });
      case times8:
        return each([&](std::size_t i) { f.template times<8>(r + i, a + i); });
    }
  }

  void mul_sub(Limb* r, const Limb* a, const Limb* b, const Limb* c, const Limb* d) const override {
    d == nullptr ? f.mul_sub_sqr(r, a, b, c) : f.mul_sub_mul(r, a, b, c, d);
    f.copy(r, f.normalized(r));
  }

  void square_times(Limb* r, int times) const override {
    typename F::Element power = f.copied(r);
    for (int i = 0; i < times; ++i) f.sqr(power, power);
    f.copy(r, f.normalized(power));
  }

  [[nodiscard]] bool equal(const Limb* a, const Limb* b) const override { return f.equal(a, b); }

  bool run(const Program& program, const Limb* constants, Limb* result, const Limb* first,
           const Limb* second, int count) const override {
    if constexpr (runs_programs<F>)
      return run_program(f, program, constants, result, first, second, count);
    return false;
  }
  [[nodiscard]] Limb zero_mask(const Limb* a) const override {
    if constexpr (runs_programs<F>) return f.zero_mask(a);
    return 0;
  }
  void swap(Limb* a, Limb* b, Limb mask, std::size_t elements) const override {
    if constexpr (runs_programs<F>) f.swap(a, b, mask, elements);
  }
  void make_non_zero(Limb* r) const override {
    if constexpr (runs_programs<F>) f.replace(r, f.one(), f.zero_mask(r));
  }

  void note(PointOperation operation, const void* operand) const override {
    f.note(operation, operand);
  }

 private:
  const F& f;
};

}  // namespace ecbench
