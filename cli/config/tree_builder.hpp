// Turns a parser's events into a tree, and enforces the limits while doing so.
#pragma once

#include <map>
#include <optional>

#include "cli/config/tree.hpp"

namespace ecbench {

/// In a mapping, keys and values arrive in turn. Every member throws InputError.
class TreeBuilder {
 public:
  /// The number under which later aliases refer to a node; 0 for none.
  using Anchor = std::size_t;

  TreeBuilder(const std::string& file, std::size_t max_nodes);

  void null(int line, Anchor anchor = 0);
  void scalar(int line, const std::string& text, Anchor anchor = 0);
  void alias(int line, Anchor anchor);
  void open(int line, Node::Kind kind, Anchor anchor = 0);
  void close();

  [[noreturn]] void fail(int line, const std::string& cause) const;
  Node finish();

 private:
  struct Size {
    std::size_t nodes = 0;
    std::size_t bytes = 0;
    std::size_t depth = 0;
  };
  struct Container {
    Node node;
    Anchor anchor = 0;
    std::optional<Node> pending_key;
    std::map<std::string, int> key_lines;
    std::vector<Node> merged;
  };

  static Size size_of(const Node& node);
  void charge(int line, const Size& size);
  void add(Node node, Anchor anchor);
  void add_key(Container& mapping, Node key) const;

  std::shared_ptr<const std::string> file_;
  std::size_t max_nodes_;
  std::vector<Container> open_;
  std::map<Anchor, Node> anchors_;
  std::size_t anchored_nodes_ = 0;
  Size total_;
  Node root_;
};

void feed_yaml(const std::string& text, TreeBuilder& builder);
void feed_json(const std::string& text, TreeBuilder& builder);

}  // namespace ecbench
