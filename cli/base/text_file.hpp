// Text files as editors save them.
#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace ecbench {

/// Turns a file's bytes into UTF-8 with `\n` line ends. ICU reads a byte-order mark, and converts
/// what follows one.
class TextDecoder {
 public:
  /// Appends the text of the file's next bytes. No bytes are the end of the file.
  void decode(std::string_view bytes, std::string& text);

 private:
  void convert(std::string_view bytes, bool is_end, std::string& text);
  void unify_line_ends(std::string& text, std::size_t from);

  icu::LocalUConverterPointer source_, utf8_;
  std::array<UChar, 1024> pivot_{};
  UChar *pivot_read_ = pivot_.data(), *pivot_written_ = pivot_.data();
  bool started_ = false, after_return_ = false;
};

/// A file, or standard input for the path `-`. Every member throws InputError.
class TextInput {
 public:
  explicit TextInput(const std::string& path);

  /// The path, or "standard input".
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Waits for more text and appends what has arrived. False at the end of the input.
  bool append_to(std::string& text);
  /// The same for the bytes as they are.
  bool append_bytes_to(std::string& bytes);

 private:
  [[noreturn]] void fail(std::string_view cause) const;

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;  ///< null for standard input
  TextDecoder decoder_;
};

/// The whole of a TextInput, which is refused when it is longer than `limit` bytes.
std::string read_text_file(const std::string& path, std::size_t limit);
/// The same for its bytes as they are.
std::string read_bytes(const std::string& path, std::size_t limit);
/// What a TextDecoder makes of a whole file.
std::string decoded_text(std::string_view bytes);

bool is_utf8(std::string_view text);

/// `line` up to its `#` comment. Throws InputError for a spreadsheet's failed cell, such as `#N/A`,
/// which would otherwise vanish as one.
std::string_view without_comment(std::string_view line);

/// `path` as the file `origin` means it: relative to that file's folder.
std::string beside(const std::string& origin, const std::string& path);

}  // namespace ecbench
