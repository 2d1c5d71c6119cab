#include "core/kernel/field/field.hpp"

namespace ecbench {

void copy_any_limbs(Limb* r, const Limb* a, std::size_t size) { copy_limbs(r, a, size); }

void replace_any_limbs(Limb* r, const Limb* a, Limb mask, std::size_t size) {
  replace_limbs(r, a, mask, size);
}

bool equal_any_limbs(const Limb* a, const Limb* b, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    if (a[i] != b[i]) return false;
  }
  return true;
}

}  // namespace ecbench
