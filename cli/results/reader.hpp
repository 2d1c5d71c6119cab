// Reading result files back.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "analysis/result/row.hpp"

namespace ecbench {

/// Says by its name whether a field of the rows is kept. When empty, all are.
using FieldFilter = std::function<bool(std::string_view)>;

/// Reads ecbench's JSON, or its CSV, also as a spreadsheet saves it again; `-` is standard input.
/// CSV holds rows alone, so its `tool`, `machine` and `config` are empty. Throws InputError, with
/// the file's name, the line and the cause.
Document read_results(const std::string& path, const FieldFilter& wanted = {});

}  // namespace ecbench
