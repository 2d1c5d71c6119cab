// Reading result files back.
#pragma once

#include <string>

#include "analysis/result/row.hpp"

namespace ecbench {

/// Reads ecbench's JSON, or its CSV, also as a spreadsheet saves it again; `-` is standard input.
/// CSV holds rows alone, so its `tool`, `machine` and `config` are empty. Throws InputError, with
/// the file's name, the line and the cause.
Document read_results(const std::string& path);

}  // namespace ecbench
