#include "cli/base/text_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <optional>
#include <utility>

#include "cli/base/text.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

constexpr std::size_t chunk_bytes = 1 << 16;

class Decoder {
 public:
  explicit Decoder(const char* encoding) : handle_(iconv_open("UTF-8", encoding)) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(handle_); }

  /// Moves every whole character from `bytes` to `text`. False for bytes that are no character.
  bool decode(std::string& bytes, std::string& text) {
    std::size_t unread = bytes.size();
    std::size_t room = 2 * unread;
    text.resize(text.size() + room);
    char* in = bytes.data();
    char* out = text.data() + text.size() - room;
    const bool valid = iconv(handle_, &in, &unread, &out, &room) == 0 || errno == EINVAL;
    text.resize(text.size() - room);
    bytes.erase(0, bytes.size() - unread);
    return valid;
  }

 private:
  iconv_t handle_;
};

}  // namespace

struct TextInput::State {
  std::string name;
  int descriptor = STDIN_FILENO;
  std::string bytes;  ///< read, but not yet handed on
  std::optional<Decoder> utf16;
  bool started = false;
  bool in_der = false;  ///< until it has started: whether it may be
  bool after_return = false;

  ~State() {
    if (descriptor > STDERR_FILENO) close(descriptor);
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(fmt::format("cannot read {}: {}", name, cause));
  }

  bool fill() {
    const std::size_t held = bytes.size();
    bytes.resize(held + chunk_bytes);
    const ssize_t count = read(descriptor, bytes.data() + held, chunk_bytes);
    if (count < 0) fail(std::strerror(errno));
    bytes.resize(held + count);
    return count > 0;
  }

  void take_byte_order_mark() {
    while (bytes.size() < 3 && (bytes[0] & 0x80) != 0 && fill()) continue;
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) utf16.emplace("UTF-16");
  }

  /// Turns each `\r\n` and `\r` of text[from...] into `\n`.
  void unify_line_ends(std::string& text, std::size_t from) {
    if (!after_return && text.find('\r', from) == std::string::npos) return;
    std::size_t end = from;
    for (std::size_t i = from; i < text.size(); ++i) {
      const char c = text[i];
      if (c != '\n' || !after_return) text[end++] = c == '\r' ? '\n' : c;
      after_return = c == '\r';
    }
    text.resize(end);
  }
};

TextInput::TextInput(const std::string& path, bool takes_der) : state_(std::make_unique<State>()) {
  state_->in_der = takes_der;
  state_->name = path == "-" ? "standard input" : path;
  if (path != "-") state_->descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (state_->descriptor < 0) state_->fail(std::strerror(errno));
}

TextInput::~TextInput() = default;

const std::string& TextInput::name() const { return state_->name; }

bool TextInput::append_to(std::string& text) {
  State& s = *state_;
  if (!s.fill()) {
    if (!s.bytes.empty()) s.fail("it ends in the middle of a UTF-16 character");
    return false;
  }
  if (!s.started) {
    s.in_der = s.in_der && is_der(s.bytes);
    s.take_byte_order_mark();
  }
  s.started = true;
  if (s.in_der) {
    text += std::exchange(s.bytes, {});
    return true;
  }
  const std::size_t from = text.size();
  if (!s.utf16) {
    text += s.bytes;
    s.bytes.clear();
  } else if (!s.utf16->decode(s.bytes, text)) {
    s.fail("it is not valid UTF-16");
  }
  if (text.find('\0', from) != std::string::npos) {
    s.fail("it holds a zero byte, so it is not UTF-8 text");
  }
  s.unify_line_ends(text, from);
  return true;
}

static std::string read_whole(const std::string& path, std::size_t limit, bool takes_der) {
  TextInput input(path, takes_der);
  const auto check_size = [&](std::uintmax_t bytes) {
    if (bytes <= limit) return;
    throw InputError(
        fmt::format("{} is larger than the limit of {}", input.name(), size_text(limit)));
  };
  std::error_code unsized;  // as a pipe is
  const std::uintmax_t bytes = std::filesystem::file_size(path, unsized);
  if (!unsized && path != "-") check_size(bytes);
  std::string text;
  while (input.append_to(text)) check_size(text.size());
  return text;
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  return read_whole(path, limit, false);
}

std::string read_text_or_der(const std::string& path, std::size_t limit) {
  return read_whole(path, limit, true);
}

bool is_utf8(std::string_view text) {
  if (std::none_of(text.begin(), text.end(), [](char c) { return (c & 0x80) != 0; })) return true;
  std::string bytes(text);
  std::string decoded;
  return Decoder("UTF-8").decode(bytes, decoded) && bytes.empty();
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
