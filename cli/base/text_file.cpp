#include "cli/base/text_file.hpp"

#include <fmt/format.h>
#include <unicode/ustring.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "cli/base/text.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

void TextDecoder::decode(std::string_view bytes, std::string& text) {
  std::int32_t mark_bytes = 0;
  if (!std::exchange(started_, true)) {
    UErrorCode status = U_ZERO_ERROR;
    if (const char* encoding = ucnv_detectUnicodeSignature(
            bytes.data(), static_cast<std::int32_t>(bytes.size()), &mark_bytes, &status)) {
      source_.adoptInstead(ucnv_open(encoding, &status));
      utf8_.adoptInstead(ucnv_open("UTF-8", &status));
    }
  }
  const std::size_t from = text.size();
  if (source_.isValid()) {
    convert(bytes.substr(mark_bytes), bytes.empty(), text);
  } else {
    text += bytes;
  }
  unify_line_ends(text, from);
}

void TextDecoder::convert(std::string_view bytes, bool is_end, std::string& text) {
  const std::size_t from = text.size();
  text.resize(from + UCNV_GET_MAX_BYTES_FOR_STRING(bytes.size(), 4));
  const char* in = bytes.data();
  char* out = text.data() + from;
  UErrorCode status = U_ZERO_ERROR;
  ucnv_convertEx(utf8_.getAlias(), source_.getAlias(), &out, text.data() + text.size(), &in,
                 in + bytes.size(), pivot_.data(), &pivot_read_, &pivot_written_,
                 pivot_.data() + pivot_.size(), false, static_cast<UBool>(is_end), &status);
  text.resize(out - text.data());
}

/// Turns each `\r\n` and `\r` of text[from...] into `\n`.
void TextDecoder::unify_line_ends(std::string& text, std::size_t from) {
  if (!after_return_ && text.find('\r', from) == std::string::npos) return;
  std::size_t end = from;
  for (std::size_t i = from; i < text.size(); ++i) {
    const char c = text[i];
    if (c != '\n' || !after_return_) text[end++] = c == '\r' ? '\n' : c;
    after_return_ = c == '\r';
  }
  text.resize(end);
}

TextInput::TextInput(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? nullptr : std::fopen(path.c_str(), "re"), std::fclose) {
  if (!file_ && path != "-") fail(std::strerror(errno));
}

void TextInput::fail(std::string_view cause) const {
  throw InputError(fmt::format("cannot read {}: {}", name_, cause));
}

bool TextInput::append_bytes_to(std::string& bytes) {
  std::array<char, 1 << 16> chunk;
  // Unlike fread, this returns what a pipe holds without waiting for more.
  const ssize_t count =
      read(file_ ? fileno(file_.get()) : STDIN_FILENO, chunk.data(), chunk.size());
  if (count < 0) fail(std::strerror(errno));
  bytes.append(chunk.data(), count);
  return count > 0;
}

bool TextInput::append_to(std::string& text) {
  std::string bytes;
  const bool more = append_bytes_to(bytes);
  const std::size_t from = text.size();
  decoder_.decode(bytes, text);
  if (text.find('\0', from) != std::string::npos) {
    fail("it holds a zero byte, so it is not UTF-8 text");
  }
  return more;
}

static std::string read_whole(const std::string& path, std::size_t limit,
                              bool (TextInput::*append)(std::string&)) {
  TextInput input(path);
  const auto check_size = [&](std::uintmax_t bytes) {
    if (bytes <= limit) return;
    throw InputError(
        fmt::format("{} is larger than the limit of {}", input.name(), size_text(limit)));
  };
  std::error_code unsized;  // as a pipe is
  const std::uintmax_t bytes = std::filesystem::file_size(path, unsized);
  if (!unsized && path != "-") check_size(bytes);
  std::string text;
  while ((input.*append)(text)) check_size(text.size());
  return text;
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  return read_whole(path, limit, &TextInput::append_to);
}

std::string read_bytes(const std::string& path, std::size_t limit) {
  return read_whole(path, limit, &TextInput::append_bytes_to);
}

std::string decoded_text(std::string_view bytes) {
  TextDecoder decoder;
  std::string text;
  decoder.decode(bytes, text);
  decoder.decode("", text);
  return text;
}

bool is_utf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

/// Such as `#N/A` or `#VALUE!`, in any language.
static bool is_spreadsheet_error(std::string_view cell) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  if (cell.size() < 3 || cell[1] == '#' || std::ranges::any_of(cell, is_small)) return false;
  constexpr std::array not_available = {"#N/A", "#NV",  "#N/D", "#N/B",
                                        "#I/T", "#Н/Д", "#YOK", "#HIÁNYZIK"};
  return cell.ends_with('!') || cell.ends_with('?') || std::ranges::count(not_available, cell) > 0;
}

std::string_view without_comment(std::string_view line) {
  const std::size_t mark = line.find('#');
  if (mark == std::string_view::npos) return line;
  const std::string_view cell = line.substr(mark, line.find_first_of(" \t,;\"", mark) - mark);
  if (is_spreadsheet_error(cell)) {
    throw InputError(fmt::format(
        "'{}' is a spreadsheet's error in place of a value; as a comment it would drop that value",
        cell));
  }
  return line.substr(0, mark);
}

std::string beside(const std::string& origin, const std::string& path) {
  return (std::filesystem::path(origin).parent_path() / path).string();
}

}  // namespace ecbench
