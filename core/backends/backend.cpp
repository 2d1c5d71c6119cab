#include "core/backends/backend.hpp"

#include <mutex>

#include "core/kernel/field/extension.hpp"

namespace ecbench {

Routines Backend::routines_for(const FiniteField& field) const {
  const FiniteField& ground = field.ground();
  const Modulus modulus = ground.constants();
  const Routines own = routines.at(ground.kind)(modulus);
  if (field.degree == 1) return own;

  // Routines are copied freely, so what they point to is kept for good.
  static std::mutex mutex;
  static std::map<std::tuple<std::string, std::string, Integer, Integer>, Extension> kept;
  const Integer i = field.joined(0, 1), square = field.mul(i, i);
  const std::lock_guard lock(mutex);
  const Extension& extension =
      kept.try_emplace({name, ground.kind, ground.modulus, square}, FieldData(modulus, own),
                       to_field_integer(field.part(square, 1)),
                       to_field_integer(field.part(square, 0)))
          .first->second;
  const auto quicker = extension_routines != nullptr ? extension_routines(extension) : std::nullopt;
  return quicker.value_or(CalledExtension::routines(extension));
}

}  // namespace ecbench
