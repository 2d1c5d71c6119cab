// The whole record of a run. --columns and --pivot take nothing from it.
#include "cli/results/json.hpp"

#include <fmt/format.h>

#include "cli/formats/format.hpp"

namespace ecbench::output {
namespace {

std::string json_of(const Document& document, const View& view) {
  const std::string complete = fmt::format("\"complete\": {}", document.complete && !view.growing);
  std::string text;
  if (!view.continued) {
    text = fmt::format(
        "{{\n\"schema_version\": {},\n{}\"tool\": {},\n\"machine\": {},\n\"config\": {},\n"
        "\"results\": ",
        schema_version, view.continues ? "" : complete + ",\n", to_json(document.tool),
        to_json(document.machine), to_json(document.config));
  }
  append_json_lines(text, document.results, view.continued, view.continues);
  // Only the last part knows whether the whole is complete.
  if (!view.continues) text += view.continued ? ",\n" + complete + "\n}\n" : "\n}\n";
  return text;
}

}  // namespace

Format json_format() { return {"json", {".json"}, json_of, false, 1}; }

}  // namespace ecbench::output
