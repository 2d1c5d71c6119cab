// The whole record of a run. --columns and --pivot take nothing from it.
#include "cli/results/json.hpp"

#include <fmt/format.h>

#include "cli/output/format.hpp"

namespace ecbench::output {
namespace {

std::string write(const Document& document, const View& view) {
  std::string text = fmt::format(
      "{{\n\"schema_version\": {},\n\"complete\": {},\n\"tool\": {},\n\"machine\": {},\n"
      "\"config\": {},\n\"results\": ",
      schema_version, document.complete && !view.growing, to_json(document.tool),
      to_json(document.machine), to_json(document.config));
  append_json_lines(text, document.results);
  text += "\n}\n";
  return text;
}

}  // namespace

Format json_format() { return {"json", {".json"}, write}; }

}  // namespace ecbench::output
