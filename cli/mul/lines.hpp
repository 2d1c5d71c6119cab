// What `mul` makes of its input lines.
#pragma once

#include "analysis/baselines/baseline.hpp"
#include "analysis/result/row.hpp"
#include "cli/mul/terms.hpp"
#include "core/encodings/point_writer.hpp"
#include "core/engine/multiplier.hpp"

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
std::unique_ptr<Lines> separate_sums(const Request& request, const Spelling& spelling);
/// All lines together are one sum.
std::unique_ptr<Lines> one_sum(const Request& request, const Spelling& spelling);
/// Each line is a scalar and a u, as RFC 7748's bytes in hex. Without a u, it is that of G.
std::unique_ptr<Lines> x_functions(const Request& request);

/// Each line, or with `as_one_sum` all together, is answered by a library or a plug-in. That runs
/// in a copy of this process, where it may crash.
std::unique_ptr<Lines> baseline_sums(const Request& request, const Spelling& spelling,
                                     bool as_one_sum, const BaselinePtr& baseline);

/// The same for ecbench's own code, whose point operations become `rows` in place of any text.
std::unique_ptr<Lines> traced_sums(const Request& request, const Spelling& spelling,
                                   bool as_one_sum, std::vector<Row>& rows);

}  // namespace ecbench
