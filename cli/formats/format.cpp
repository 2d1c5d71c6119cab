#include "cli/formats/format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench::output {

#define ECBENCH_FORMAT(function) Format function();
#include "cli/formats/registry.inc"
#undef ECBENCH_FORMAT

namespace {

const std::vector<Format>& formats() {
  static const std::vector<Format> all = {
#define ECBENCH_FORMAT(function) function(),
#include "cli/formats/registry.inc"
#undef ECBENCH_FORMAT
  };
  return all;
}

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  for (const Format& format : formats()) names.push_back(format.name);
  return names;
}

const Format& format_named(std::string_view name) {
  const std::string match = match_name("format", name, format_names());
  return *std::find_if(formats().begin(), formats().end(),
                       [&](const Format& format) { return format.name == match; });
}

const Format& format_of_file(const std::string& path, const Format* otherwise) {
  const Format* best = otherwise;
  std::size_t longest = 0;
  std::vector<std::string> all;
  for (const Format& format : formats()) {
    for (const std::string& extension : format.extensions) {
      all.push_back(extension);
      if (extension.size() <= longest || !lower_case(path).ends_with(extension)) continue;
      best = &format;
      longest = extension.size();
    }
  }
  if (best != nullptr) return *best;
  throw InputError(
      fmt::format("the extension of '{}' names no format (valid: {})", path, join(all, ", ")));
}

}  // namespace ecbench::output
