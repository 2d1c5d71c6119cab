#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/names.hpp"
#include "core/curve/form.hpp"

namespace ecbench {

#define ECBENCH_FORM(make) std::unique_ptr<const Form> make();
#include "core/forms/registry.inc"
#undef ECBENCH_FORM

const std::vector<std::unique_ptr<const Form>>& forms() {
  static const auto all = [] {
    std::vector<std::unique_ptr<const Form>> made;
#define ECBENCH_FORM(make) made.push_back(make());
#include "core/forms/registry.inc"
#undef ECBENCH_FORM
    return made;
  }();
  return all;
}

const Form& find_form(std::string_view name, const FiniteField& field) {
  std::vector<std::string> names;
  for (const auto& form : forms()) {
    if (std::ranges::count(names, form->name) == 0) names.push_back(form->name);
  }
  const std::string known = match_name("form", name, names);
  for (const auto& form : forms()) {
    if (form->name == known && form->field_kind == field.ground().kind) return *form;
  }
  throw InputError("the " + known + " form is not defined over a " + field.ground().kind +
                   " field");
}

}  // namespace ecbench
