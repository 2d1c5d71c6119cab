// Writing that never leaves a file half-written. Every failure is an InputError naming the file.
#pragma once

#include <string>
#include <string_view>

namespace ecbench {

/// False too where the path cannot be looked at.
bool exists(const std::string& path);

/// Whether the path is a device, a pipe or an open descriptor such as /dev/stdout. It is written
/// where it stands, and only once.
bool is_stream(const std::string& path);
bool is_standard_output(const std::string& path);

/// Finds out, without touching the file, whether `write_atomically` could write it.
void check_writable(const std::string& path);

/// Replaces the file, or the file that a link points to, in one step.
void write_atomically(const std::string& path, std::string_view contents);

/// `write_atomically` for contents that arrive in pieces. Until `finish` they wait in a file that
/// has no name, so a killed process leaves nothing behind. A stream gets each piece at once.
class GrowingFile {
 public:
  explicit GrowingFile(std::string path);
  GrowingFile(const GrowingFile&) = delete;
  GrowingFile& operator=(const GrowingFile&) = delete;
  ~GrowingFile();

  [[nodiscard]] const std::string& path() const { return path_; }
  void append(std::string_view piece);
  void finish();

 private:
  std::string path_;
  int descriptor_;
};

/// Writes to standard output and flushes it.
void print(std::string_view text);

}  // namespace ecbench
