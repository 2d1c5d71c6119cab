// yaml-cpp's events, not its nodes: those resolve numbers, hide duplicate keys and allow cycles.
#include <yaml-cpp/anchor.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "cli/config/tree_builder.hpp"

namespace ecbench {
namespace {

using YAML::anchor_t;
using YAML::Mark;

class YamlEvents final : public YAML::EventHandler {
 public:
  YamlEvents(TreeBuilder& builder, const std::string& text) : builder_(builder), text_(text) {}

  void OnDocumentStart(const Mark& mark) override {
    // The parser takes a stray comma for the start of one document after another.
    if (std::cmp_less(mark.pos, text_.size()) && mark.pos >= 0 && text_[mark.pos] == ',') {
      builder_.fail(mark.line + 1, "not valid YAML: a stray comma");
    }
    if (seen_document_) {
      builder_.fail(mark.line + 1, "a second YAML document starts here; a file holds only one");
    }
    seen_document_ = true;
  }
  void OnDocumentEnd() override {}

  void OnNull(const Mark& mark, anchor_t anchor) override { builder_.null(mark.line + 1, anchor); }
  void OnAlias(const Mark& mark, anchor_t anchor) override {
    builder_.alias(mark.line + 1, anchor);
  }
  void OnScalar(const Mark& mark, const std::string& /*tag*/, anchor_t anchor,
                const std::string& value) override {
    builder_.scalar(mark.line + 1, value, anchor);
  }
  void OnSequenceStart(const Mark& mark, const std::string& /*tag*/, anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    builder_.open(mark.line + 1, Node::Kind::list, anchor);
  }
  void OnMapStart(const Mark& mark, const std::string& /*tag*/, anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    builder_.open(mark.line + 1, Node::Kind::mapping, anchor);
  }
  void OnSequenceEnd() override { builder_.close(); }
  void OnMapEnd() override { builder_.close(); }

 private:
  TreeBuilder& builder_;
  const std::string& text_;
  bool seen_document_ = false;
};

/// The parser's message, unless the text shows a cause that it cannot name.
std::string cause_of(const YAML::Exception& error, const std::string& text) {
  std::istringstream lines(text);
  std::string line;
  for (int index = error.mark.line; index >= 0 && std::getline(lines, line);) --index;
  if (line.find('\t') < line.find_first_not_of(" \t")) return "indent with spaces, not tabs";
  return error.msg == YAML::ErrorMsg::EOF_IN_SCALAR ? "a quote is never closed" : error.msg;
}

/// The line (from 1) of the first no-break space after a colon, as web pages have them; else 0.
int line_of_no_break_space(const std::string& text) {
  const std::size_t at = text.find(":\u00a0");
  if (at == std::string::npos) return 0;
  return 1 + static_cast<int>(std::count(text.data(), text.data() + at, '\n'));
}

}  // namespace

void feed_yaml(const std::string& text, TreeBuilder& builder) {
  // When white space ends the file, yaml-cpp lets an unclosed quote swallow all that follows it.
  std::istringstream stream(text.substr(0, text.find_last_not_of(" \t\n") + 1));
  YamlEvents events(builder, text);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) continue;
  } catch (const YAML::Exception& error) {
    if (const int line = line_of_no_break_space(text); line != 0 && line <= error.mark.line + 1) {
      builder.fail(line, "not valid YAML: a no-break space follows the colon; type a plain space");
    }
    builder.fail(error.mark.line + 1, "not valid YAML: " + cause_of(error, text));
  }
}

}  // namespace ecbench
