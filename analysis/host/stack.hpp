#pragma once

#include <cstddef>
#include <functional>

namespace ecbench {

/// How many bytes of stack `work` writes to, up to 1 MiB. The stack below the caller is painted
/// first, and searched afterwards for the deepest change.
std::size_t stack_depth(const std::function<void()>& work);

}  // namespace ecbench
