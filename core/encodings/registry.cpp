#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>

#include "core/base/names.hpp"
#include "core/curve/model.hpp"
#include "core/encodings/encoding.hpp"

namespace ecbench {

#define ECBENCH_ENCODING(function) Encoding function();
#include "core/encodings/registry.inc"
#undef ECBENCH_ENCODING

const std::vector<Encoding>& encodings() {
  static const std::vector<Encoding> all = {
#define ECBENCH_ENCODING(function) function(),
#include "core/encodings/registry.inc"
#undef ECBENCH_ENCODING
  };
  return all;
}

const Encoding& find_encoding(std::string_view name, const Curve& given) {
  const Curve& curve = given.written ? *given.written->original : given;
  std::vector<std::string> names, defined;
  for (const Encoding& encoding : encodings()) {
    names.push_back(encoding.name);
    if (encoding.is_defined_on(curve)) defined.push_back(encoding.name);
  }
  const Encoding& found =
      *std::ranges::find(encodings(), match_name("encoding", name, names), &Encoding::name);
  if (found.is_defined_on(curve)) return found;
  throw InputError(fmt::format("{} is defined on {}, and not on {}, which has {}", found.name,
                               found.curves, curve.name, fmt::join(defined, ", ")));
}

}  // namespace ecbench
