// HTML elements whose text stays text.
#pragma once

#include <fmt/format.h>

#include <string>

#include "cli/base/text.hpp"

namespace ecbench::output {

inline std::string element(const char* tag, const std::string& text, const char* style = nullptr) {
  const std::string attribute = style != nullptr ? fmt::format(" class=\"{}\"", style) : "";
  return fmt::format("<{0}{1}>{2}</{0}>", tag, attribute, escape_xml(text));
}

inline std::string aside(const std::string& text) { return element("p", text, "aside") + '\n'; }

}  // namespace ecbench::output
