#include "cli/results/reader.hpp"

#include <fmt/format.h>

#include "cli/base/text_file.hpp"
#include "cli/results/csv.hpp"
#include "cli/results/json.hpp"
#include "core/base/errors.hpp"
#include "core/base/names.hpp"

namespace ecbench {

Document read_results(const std::string& path, const FieldFilter& wanted) {
  constexpr std::size_t most_bytes = std::size_t{512} << 20;
  const std::string text = read_text_file(path, most_bytes);
  const std::string_view content = trimmed(text);
  try {
    if (content.empty()) throw InputError(" the file is empty");
    if (content[0] == '{' || content[0] == '[') return parse_json_document(text, wanted);
    if (!is_utf8(text)) throw InputError(" not UTF-8 text; save it as \"CSV UTF-8\"");
    return {.results = parse_csv(text, wanted)};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}:{}", path, error.what()));
  }
}

}  // namespace ecbench
