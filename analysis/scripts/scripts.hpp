// The three kinds of script (docs/scripts.md).
#pragma once

#include <filesystem>

#include "core/recode/script/script.hpp"

namespace ecbench {

/// By the ending of the file's name. It runs nothing. `name` is the path as the user gave it, and
/// each parameter is `key=value`. Throws InputError.
std::shared_ptr<UserScript> open_script(const std::string& name, const std::filesystem::path& path,
                                        std::vector<std::string> parameters);

}  // namespace ecbench
