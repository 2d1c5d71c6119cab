#include "cli/config/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/base/text_file.hpp"
#include "cli/config/quantities.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// Aliases copy text too, so few nodes could still fill the memory.
constexpr std::size_t max_expanded_bytes = 8 * max_config_bytes;
/// Each anchor keeps a copy of its value, and so of the anchors inside it.
constexpr std::size_t max_anchored_nodes = 2 * max_config_nodes;
constexpr std::size_t max_key_bytes = 256;
constexpr std::string_view merge_key = "<<";

void set_key(Node& node, const std::string& key) {
  node.key = key;
  if (!node.is_list()) return;
  for (Node& item : node.children) set_key(item, key);
}

}  // namespace

TreeBuilder::TreeBuilder(const std::string& file, std::size_t max_nodes)
    : file_(std::make_shared<std::string>(file)), max_nodes_(max_nodes) {}

void TreeBuilder::fail(int line, const std::string& cause) const {
  Node{.file = file_, .line = line}.fail(cause);
}

TreeBuilder::Size TreeBuilder::size_of(const Node& node) {
  Size size{1, node.text.size(), 0};
  for (const Node& child : node.children) {
    const Size part = size_of(child);
    size.nodes += part.nodes;
    size.bytes += part.bytes;
    size.depth = std::max(size.depth, part.depth);
  }
  if (node.is_list() || node.is_mapping()) ++size.depth;
  return size;
}

void TreeBuilder::charge(int line, const Size& size) {
  total_.nodes += size.nodes;
  total_.bytes += size.bytes;
  if (open_.size() + size.depth > max_config_depth) {
    fail(line, fmt::format("the nesting is deeper than the limit of {}", max_config_depth));
  }
  if (total_.nodes > max_nodes_) {
    fail(line, fmt::format("with its aliases expanded, the file is over the limit of {} nodes",
                           max_nodes_));
  }
  if (total_.bytes > max_expanded_bytes) {
    fail(line, "with its aliases expanded, the file is over the limit of " +
                   size_text(max_expanded_bytes));
  }
}

void TreeBuilder::null(int line, Anchor anchor) {
  charge(line, {1, 0, 0});
  add({.file = file_, .line = line}, anchor);
}

void TreeBuilder::scalar(int line, const std::string& text, Anchor anchor) {
  const bool is_key = !open_.empty() && open_.back().node.is_mapping() && !open_.back().pending_key;
  charge(line, {is_key ? 0U : 1U, text.size(), 0});
  if (!is_utf8(text)) fail(line, "the text is not valid UTF-8; save the file as UTF-8");
  add({.kind = Node::Kind::scalar, .text = text, .file = file_, .line = line}, anchor);
}

void TreeBuilder::alias(int line, Anchor anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) fail(line, "an alias refers to a value that contains it (a cycle)");
  charge(line, size_of(found->second));
  add(found->second, 0);
}

void TreeBuilder::open(int line, Node::Kind kind, Anchor anchor) {
  charge(line, {1, 0, 1});
  open_.push_back({.node = {.kind = kind, .file = file_, .line = line}, .anchor = anchor});
}

void TreeBuilder::close() {
  Container done = std::move(open_.back());
  open_.pop_back();
  // The mapping's own keys win over merged ones, and an earlier merge over a later one.
  for (Node& source : done.merged) {
    if (!source.is_mapping()) source.fail("only a mapping, or a list of them, can be merged");
    for (Node& entry : source.children) {
      if (done.key_lines.emplace(lower_case(entry.key), entry.line).second) {
        done.node.children.push_back(std::move(entry));
      }
    }
  }
  add(std::move(done.node), done.anchor);
}

void TreeBuilder::add_key(Container& mapping, Node key) const {
  if (!key.is_scalar()) fail(key.line, "a key must be plain text");
  if (key.text.size() > max_key_bytes) {
    fail(key.line, fmt::format("the key {} is longer than the limit of {} bytes",
                               in_quotes(key.text), max_key_bytes));
  }
  const auto [first, fresh] = mapping.key_lines.emplace(lower_case(key.text), key.line);
  if (!fresh) {
    fail(key.line, fmt::format("duplicate key {}: it was already given on line {}",
                               in_quotes(key.text), first->second));
  }
  mapping.pending_key = std::move(key);
}

void TreeBuilder::add(Node node, Anchor anchor) {
  node.has_anchor = anchor != 0;
  if (node.has_anchor) {
    anchored_nodes_ += size_of(node).nodes;
    if (anchored_nodes_ > max_anchored_nodes) {
      fail(node.line, fmt::format("the anchors, one inside another, are over the limit of {} nodes",
                                  max_anchored_nodes));
    }
    anchors_[anchor] = node;
  }
  if (open_.empty()) {
    root_ = std::move(node);
    return;
  }
  Container& parent = open_.back();
  if (parent.node.is_list()) {
    parent.node.children.push_back(std::move(node));
    return;
  }
  if (!parent.pending_key) return add_key(parent, std::move(node));
  set_key(node, parent.pending_key->text);
  node.line = parent.pending_key->line;
  parent.pending_key.reset();
  if (node.key != merge_key) {
    parent.node.children.push_back(std::move(node));
  } else if (node.is_list()) {
    parent.merged = std::move(node.children);
  } else {
    parent.merged.push_back(std::move(node));
  }
}

Node TreeBuilder::finish() {
  if (root_.is_null()) throw InputError(*file_ + ": the file is empty");
  return std::move(root_);
}

}  // namespace ecbench
