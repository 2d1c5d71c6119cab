// Writing that never leaves a file half-written. Every failure is an InputError naming the file.
#pragma once

#include <string>
#include <string_view>

namespace ecbench {

/// Finds out, without touching the file, whether `write_atomically` could write it.
void check_writable(const std::string& path);

/// Replaces the file, or the file that a link points to, in one step.
void write_atomically(const std::string& path, std::string_view contents);

/// Writes to standard output and flushes it.
void print(std::string_view text);

}  // namespace ecbench
