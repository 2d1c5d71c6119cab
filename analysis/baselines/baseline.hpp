// Other people's implementations: the built-in libraries and users' plug-ins.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct ecbench_plugin;

namespace ecbench {

struct Baseline {
  std::string name;
  std::string description;
  std::string version;  ///< of the library; empty when unknown
  std::string path;     ///< of a plug-in, absolute; empty for a built-in baseline
  /// Null when the library was absent at build time. Its cells are then `unsupported`.
  const ecbench_plugin* plugin = nullptr;
  std::string missing;  ///< in that case, what to install
};

using BaselinePtr = std::shared_ptr<const Baseline>;

/// Those that were absent at build time included.
const std::vector<BaselinePtr>& builtin_baselines();

/// Whether `text` is the path of a plug-in: it holds a slash, or ends in `.so`.
bool is_plugin_path(std::string_view text);

/// A built-in baseline by name, in any letter case, or a plug-in by path. A plug-in stays loaded
/// until the process ends. Throws InputError.
BaselinePtr find_baseline(std::string_view name_or_path);

}  // namespace ecbench
