// Where code and data lie in memory decides which of them collide in the caches and predictors. An
// unlucky place can slow one cell for as long as it lasts, so a timing goes through several.
#pragma once

#include <cstddef>
#include <functional>

namespace ecbench {

/// Gives the code that has run so far, that of libraries too, other physical pages. It does nothing
/// where the system does not let a process write to its own code.
void move_code();

/// Calls `work` with the stack so many bytes deeper.
void with_stack_offset(std::size_t bytes, const std::function<void()>& work);

}  // namespace ecbench
