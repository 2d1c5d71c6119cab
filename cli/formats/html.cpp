#include "cli/formats/format.hpp"
#include "cli/pages/page.hpp"

namespace ecbench::output {

Format html_format() { return {"html", {".html", ".htm"}, report_page, true, 0, nullptr, true}; }

}  // namespace ecbench::output
