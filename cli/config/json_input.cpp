#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "cli/config/tree_builder.hpp"

namespace ecbench {
namespace {

using Json = nlohmann::json;

/// `text` with every bare number in quotes. The library would round a long integer, refuse one of
/// 1,024 bits, and stop at `0x`; as a string, it reaches the tree as it was typed.
std::string with_numbers_quoted(const std::string& text) {
  std::string quoted;
  bool in_string = false;
  bool in_number = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const auto byte = static_cast<unsigned char>(c);
    const bool continues = std::isalnum(byte) != 0 || c == '.' || c == '_' || c == '+' || c == '-';
    const bool number = in_number ? continues : !in_string && (std::isdigit(byte) != 0 || c == '-');
    if (number != in_number) quoted += '"';
    in_number = number;
    quoted += c;
    if (c == '"') in_string = !in_string;
    if (c == '\\' && in_string && i + 1 < text.size()) quoted += text[++i];
  }
  return in_number ? quoted + '"' : quoted;
}

class JsonEvents final : public nlohmann::json_sax<Json> {
 public:
  JsonEvents(const std::string& text, std::istream& stream, TreeBuilder& builder)
      : text_(text), stream_(stream), builder_(builder) {}

  bool null() override { return builder_.null(line()), true; }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool string(string_t& value) override { return scalar(value); }
  bool key(string_t& value) override { return scalar(value); }
  bool start_object(std::size_t) override { return open(Node::Kind::mapping); }
  bool start_array(std::size_t) override { return open(Node::Kind::list); }
  bool end_object() override { return builder_.close(), true; }
  bool end_array() override { return builder_.close(), true; }

  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t, const string_t& text) override { return scalar(text); }
  bool binary(binary_t&) override { return false; }

  bool parse_error(std::size_t, const std::string&, const Json::exception& error) override {
    // The message is "[id] parse error at line L, column C: cause; last read: '...'".
    std::string cause = error.what();
    cause.erase(0, cause.find(": ") + 2);
    builder_.fail(line(), "not valid JSON: " + cause.substr(0, cause.find("; last read")));
  }

 private:
  bool scalar(const std::string& text) { return builder_.scalar(line(), text), true; }
  bool open(Node::Kind kind) { return builder_.open(line(), kind), true; }

  /// The line of the last character that the parser took.
  int line() {
    const std::streamoff taken = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    const std::streamoff last = std::max(taken - 1, counted_);
    line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + last, '\n'));
    counted_ = last;
    return line_;
  }

  const std::string& text_;
  std::istream& stream_;
  TreeBuilder& builder_;
  std::streamoff counted_ = 0;
  int line_ = 1;
};

}  // namespace

void feed_json(const std::string& text, TreeBuilder& builder) {
  const std::string quoted = with_numbers_quoted(text);
  std::istringstream stream(quoted);
  JsonEvents events(quoted, stream, builder);
  Json::sax_parse(stream, &events);
}

}  // namespace ecbench
