// What a YAML or JSON file says, with the place where it says it. Every scalar stays text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/errors.hpp"

namespace ecbench {

inline constexpr std::size_t max_config_bytes = 1 << 20;
inline constexpr std::size_t max_config_depth = 64;
inline constexpr std::size_t max_config_nodes = 100'000;

struct TreeLimits {
  std::size_t bytes = max_config_bytes;
  std::size_t nodes = max_config_nodes;
};

/// Aliases and `<<` are already expanded, and a mapping's keys are unique and match in any letter
/// case. Members that expect something of the node throw InputError as "FILE:LINE: KEY: cause".
struct Node {
  enum class Kind { null, scalar, list, mapping };

  Kind kind = Kind::null;
  std::string text;            ///< of a scalar
  std::vector<Node> children;  ///< a list's items, or a mapping's values
  std::string key;             ///< what it stands under; an item has the key of its list
  std::shared_ptr<const std::string> file;  ///< null for what came from the command line
  int line = 0;
  bool has_anchor = false;

  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
  [[nodiscard]] bool is_list() const { return kind == Kind::list; }
  [[nodiscard]] bool is_mapping() const { return kind == Kind::mapping; }

  /// "FILE:LINE: KEY: ", to start a message.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(const std::string& cause) const;

  [[nodiscard]] const std::string& scalar() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  /// The items of a list, or else this one value.
  [[nodiscard]] std::span<const Node> values() const;
  /// The values of a mapping.
  [[nodiscard]] std::span<const Node> entries() const;

  /// The value of `name` in this mapping: null, or an error, when there is none.
  [[nodiscard]] const Node* find(std::string_view name) const;
  [[nodiscard]] const Node& at(std::string_view name) const;
  /// Refuses any other key, naming the nearest of these.
  void allow_keys(const std::vector<std::string>& names) const;
  /// For the formats of other programs, which may grow.
  void warn_of_other_keys(const std::vector<std::string>& names) const;

  /// `path` as this node's file means it: relative to that file's folder.
  [[nodiscard]] std::string resolve(const std::string& path) const;

  /// Calls `action`, and adds this node's place to the InputError that it throws.
  template <class Action>
  auto locate(Action action) const {
    try {
      return action();
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

  /// `parser(scalar())`, located.
  template <class Parser>
  auto parse(Parser parser) const {
    const std::string& value = scalar();
    return locate([&] { return parser(value); });
  }
};

/// A flag's value as a node, so that flags and configs share their readers.
Node flag_node(const std::string& flag, const std::string& value);
Node flag_node(const std::string& flag, const std::vector<std::string>& values);

/// Reads JSON when `file` ends in `.json`, and YAML otherwise. An empty document is refused.
Node parse_tree(const std::string& text, const std::string& file, TreeLimits limits = {});
Node read_tree(const std::string& path, TreeLimits limits = {});

}  // namespace ecbench
