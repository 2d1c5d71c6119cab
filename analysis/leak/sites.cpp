#include "analysis/leak/sites.hpp"

#include <algorithm>

#include "core/base/names.hpp"

namespace ecbench {
namespace {

/// A C++ name without its template arguments and parameters.
std::string short_name(std::string_view name) {
  std::string kept;
  int depth = 0;
  for (const char c : name) {
    depth += c == '<' || c == '(' ? 1 : 0;
    if (depth == 0) kept += c;
    depth -= depth > 0 && (c == '>' || c == ')') ? 1 : 0;
  }
  // What an anonymous namespace leaves.
  for (std::size_t at; (at = kept.find("::::")) != std::string::npos;) kept.erase(at, 2);
  if (kept.ends_with(" const")) kept.resize(kept.rfind(' '));
  return kept.starts_with("::") ? kept.substr(2) : kept;
}

/// `0xADDRESS: NAME (FILE:LINE)`, or with `(in PATH)`, or with neither.
struct Frame {
  explicit Frame(std::string_view line) : address(line.substr(0, line.find(':'))) {
    line.remove_prefix(std::min(address.size() + 2, line.size()));
    const std::size_t in_binary = line.find(" (in /");
    const std::size_t open = in_binary != line.npos ? in_binary : line.rfind(" (");
    name = short_name(line.substr(0, open));
    if (open == line.npos) return;
    const std::size_t first = in_binary != line.npos ? line.rfind('/') + 1 : open + 2;
    place = line.substr(first, line.size() - 1 - first);
    has_line = in_binary == line.npos;
  }

  /// Memcheck runs its own memcmp and the like.
  [[nodiscard]] bool shows_source() const { return has_line && !place.starts_with("vg_replace"); }
  [[nodiscard]] std::string text() const {
    return name + " (" + (has_line ? place : address + (place.empty() ? "" : " in " + place)) + ")";
  }

  std::string address, name, place;
  bool has_line = false;
};

}  // namespace

std::vector<std::string> sites_in(std::istream& log) {
  struct Report {
    const char* use;
    std::vector<Frame> stack;
  };
  std::vector<Report> reports;
  bool in_report = false;
  for (std::string whole; std::getline(log, whole);) {
    const std::size_t prefix = whole.find("== ");
    const std::string_view line =
        prefix == whole.npos ? "" : trimmed(std::string_view(whole).substr(prefix + 3));
    if (line.starts_with("at 0x") || line.starts_with("by 0x")) {
      if (in_report) reports.back().stack.emplace_back(line.substr(3));
      continue;
    }
    const char* use = line.starts_with("Conditional jump or move depends") ? "branch"
                      : line.starts_with("Use of uninitialised value")     ? "address"
                      : line.starts_with("Syscall param")                  ? "system call"
                                                                           : nullptr;
    in_report = use != nullptr;
    if (in_report) reports.push_back({use});
  }

  std::vector<std::string> sites;
  for (const auto& [use, stack] : reports) {
    std::string site = use;
    if (!stack.empty()) site += " in " + stack[0].text();
    const auto caller = std::ranges::find_if(stack, &Frame::shows_source);
    if (caller != stack.begin() && caller != stack.end()) site += ", called from " + caller->text();
    if (std::ranges::count(sites, site) == 0) sites.push_back(site);
  }
  return sites;
}

}  // namespace ecbench
