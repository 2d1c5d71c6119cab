#include "core/curve/curve.hpp"

namespace ecbench {

#define ECBENCH_FIELD_KIND(make) FieldKind make();
#include "core/curve/fields/registry.inc"
#undef ECBENCH_FIELD_KIND

const std::vector<FieldKind>& field_kinds() {
  static const std::vector<FieldKind> all = {
#define ECBENCH_FIELD_KIND(make) make(),
#include "core/curve/fields/registry.inc"
#undef ECBENCH_FIELD_KIND
  };
  return all;
}

FieldPtr CurveParameters::make_field() const {
  FieldPtr field;
  for (auto kind = field_kinds().rbegin(); !field; ++kind) field = kind->make(*this);
  return field;
}

}  // namespace ecbench
