// What `mul` makes of its input lines.
#pragma once

#include "core/engine/multiplier.hpp"
#include "core/engine/point_text.hpp"

namespace ecbench {

/// Answers are appended to `text`, a line each. All throw InputError and Unsupported.
class Lines {
 public:
  virtual ~Lines() = default;

  /// Announces that about `count` lines like this one will come.
  virtual void expect(std::string_view /*line*/, std::size_t /*count*/) {}
  /// False for a line that is blank or a comment.
  virtual bool take(std::string_view line, std::string& text) = 0;
  /// Answers what is waiting. The input is not `complete` after a bad line.
  virtual void finish(std::string& /*text*/, bool /*complete*/) {}
};

/// Each line is a sum of its own.
std::unique_ptr<Lines> separate_sums(const Request& request, Encoding encoding);
/// All lines together are one sum.
std::unique_ptr<Lines> one_sum(const Request& request, Encoding encoding);
/// Each line is a scalar and a u, as RFC 7748's bytes in hex. Without a u, it is that of G.
std::unique_ptr<Lines> x_functions(const Request& request);

}  // namespace ecbench
