// Text files as editors save them.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace ecbench {

/// A file, or standard input for the path `-`, as UTF-8 with `\n` line ends. The file is UTF-8, or
/// UTF-16 with a byte-order mark. Every member throws InputError.
class TextInput {
 public:
  /// With `takes_der`, a file that starts as DER does is handed on as it is.
  explicit TextInput(const std::string& path, bool takes_der = false);
  ~TextInput();

  /// The path, or "standard input".
  [[nodiscard]] const std::string& name() const;

  /// Waits for more text and appends what has arrived. False at the end of the input.
  bool append_to(std::string& text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The whole of a TextInput, which is refused when it is longer than `limit` bytes.
std::string read_text_file(const std::string& path, std::size_t limit);

/// The same, or the bytes of a DER file.
std::string read_text_or_der(const std::string& path, std::size_t limit);

/// Whether it opens with a sequence, or with an object identifier.
inline bool is_der(std::string_view bytes) {
  return bytes.starts_with('\x30') || bytes.starts_with('\x06');
}

bool is_utf8(std::string_view text);

/// `line` up to its `#` comment. Throws InputError for a spreadsheet's failed cell, such as `#N/A`,
/// which would otherwise vanish as one.
std::string_view without_comment(std::string_view line);

/// `path` as the file `origin` means it: relative to that file's folder.
std::string beside(const std::string& origin, const std::string& path);

}  // namespace ecbench
