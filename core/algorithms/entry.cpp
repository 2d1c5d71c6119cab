#include "core/algorithms/entry.hpp"

namespace ecbench {

Parameter coz_parameter() {
  return flag_parameter("coz", automatic,
                        "build the affine table by a co-Z chain; auto: where possible");
}

void choose_coz(AlgorithmSpec& spec, const Setting& setting) {
  const bool affine = !spec.is("affine", false);
  spec.choose("coz", affine && (setting.group == nullptr || setting.group->co_z() != nullptr));
  if (!spec.flag("coz")) return;
  if (!affine) throw Impossible("coz=true makes an affine table, so it needs affine=true");
  require_co_z(setting, "coz=true");
}

TableForm table_form(const AlgorithmSpec& spec) {
  if (spec.flag("coz")) return TableForm::co_z;
  return spec.is("affine", false) ? TableForm::native : TableForm::affine;
}

void require_co_z(const Setting& setting, const std::string& what) {
  if (setting.group != nullptr && setting.group->co_z() == nullptr) {
    throw Unbuilt(what + " needs co-Z arithmetic, which only jacobian coordinates have");
  }
}

}  // namespace ecbench
