#include "analysis/host/stack.hpp"

#include <cstdint>

#include "core/kernel/base/limbs.hpp"

namespace ecbench {
namespace {

constexpr std::size_t painted_words = (std::size_t{1} << 20) / sizeof(Limb);
constexpr Limb paint = 0xa5c3e1f00f1e3c5a;

/// Returns the lowest address that it painted, in a frame that is gone by then.
[[gnu::noinline, gnu::no_sanitize_address]] std::uintptr_t paint_below() {
  volatile Limb area[painted_words];
  for (volatile Limb& word : area) word = paint;
  return opaque(reinterpret_cast<std::uintptr_t>(area));
}

}  // namespace

[[gnu::noinline, gnu::no_sanitize_address]] std::size_t stack_depth(
    const std::function<void()>& work) {
  // An aligned frame gives the callees' own alignment the same cost in every run.
  alignas(64) volatile Limb anchor = 0;
  const auto* bottom = reinterpret_cast<const volatile Limb*>(paint_below());
  work();
  std::size_t untouched = anchor;
  while (untouched < painted_words && bottom[untouched] == paint) ++untouched;
  return (painted_words - untouched) * sizeof(Limb);
}

}  // namespace ecbench
