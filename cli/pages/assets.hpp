// report.css and report.js, which the build turns into strings.
#pragma once

namespace ecbench::output {

extern const char* const report_style;
extern const char* const report_script;

}  // namespace ecbench::output
