#include "cli/config/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/terminal.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/tree_builder.hpp"
#include "core/base/integer.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

std::string described(const Node& node) {
  if (node.is_scalar()) return in_quotes(node.text);
  if (node.is_null()) return "nothing";
  return node.is_list() ? "a list" : "a mapping";
}

bool same_name(std::string_view a, std::string_view b) {
  return a.size() == b.size() && lower_case(a) == lower_case(b);
}

}  // namespace

std::string Node::place() const {
  return (file ? fmt::format("{}:{}: ", *file, line) : "") + (key.empty() ? "" : key + ": ");
}

void Node::fail(const std::string& cause) const { throw InputError(place() + cause); }

const std::string& Node::scalar() const {
  if (!is_scalar()) fail("expected one value, but found " + described(*this));
  return text;
}

std::int64_t Node::integer(std::int64_t least, std::int64_t most) const {
  return parse(
      [&](std::string_view value) { return parse_integer_in(trimmed(value), least, most); });
}

std::span<const Node> Node::values() const {
  if (is_list()) return children;
  return {this, 1};
}

std::span<const Node> Node::entries() const {
  if (!is_mapping()) fail("expected a mapping of 'key: value', but found " + described(*this));
  return children;
}

const Node* Node::find(std::string_view name) const {
  for (const Node& entry : entries()) {
    if (same_name(entry.key, name)) return &entry;
  }
  return nullptr;
}

const Node& Node::at(std::string_view name) const {
  const Node* entry = find(name);
  if (entry != nullptr) return *entry;
  for (const Node& other : entries()) {
    const std::string_view start =
        std::string_view(other.key).substr(0, other.key.find_first_of(":="));
    if (start.size() == other.key.size() || !same_name(trimmed(start), name)) continue;
    fail(fmt::format("{} is one word; write a colon and a space after a key, as in '{}: {}'",
                     in_quotes(other.key), name, trimmed(other.key.substr(start.size() + 1))));
  }
  fail("the key " + in_quotes(name) + " is missing");
}

static bool is_among(const Node& entry, const std::vector<std::string>& names) {
  return std::ranges::any_of(names,
                             [&](const std::string& name) { return same_name(entry.key, name); });
}

void Node::allow_keys(const std::vector<std::string>& names) const {
  for (const Node& entry : entries()) {
    if (is_among(entry, names)) continue;
    Node{.key = key, .file = entry.file, .line = entry.line}.fail(
        unknown_name("key", entry.key, names));
  }
}

void Node::warn_of_other_keys(const std::vector<std::string>& names) const {
  for (const Node& entry : entries()) {
    if (!is_among(entry, names)) warn(entry.place() + "this key is not known, and has no effect");
  }
}

std::string Node::resolve(const std::string& path) const {
  return file ? beside(*file, path) : path;
}

Node flag_node(const std::string& flag, const std::string& value) {
  return {.kind = Node::Kind::scalar, .text = value, .key = flag};
}

Node flag_node(const std::string& flag, const std::vector<std::string>& values) {
  Node list{.kind = Node::Kind::list, .key = flag};
  for (const std::string& value : values) list.children.push_back(flag_node(flag, value));
  return list;
}

Node parse_tree(const std::string& text, const std::string& file, TreeLimits limits) {
  TreeBuilder builder(file, limits.nodes);
  if (text.find_first_not_of(" \t\n") != std::string::npos) {
    (lower_case(file).ends_with(".json") ? feed_json : feed_yaml)(text, builder);
  }
  return builder.finish();
}

Node read_tree(const std::string& path, TreeLimits limits) {
  return parse_tree(read_text_file(path, limits.bytes), path == "-" ? "standard input" : path,
                    limits);
}

}  // namespace ecbench
