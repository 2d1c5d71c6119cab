#include "cli/formats/format.hpp"
#include "cli/pages/page.hpp"

namespace ecbench::output {

Format html_format() { return {"html", {".html", ".htm"}, report_page, true}; }

}  // namespace ecbench::output
