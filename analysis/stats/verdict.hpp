// Sets a published value beside ours, and judges it by a criterion that was fixed beforehand.
#pragma once

#include <gmpxx.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/result/row.hpp"

namespace ecbench {

/// docs/expectations.md describes each.
enum class Criterion { value, order, ratio, none };
inline const std::vector<std::string> criterion_names = {"value", "order", "ratio", "none"};

/// How a ratio is printed.
enum class Scale { plain, percent_more, percent_less };

struct Tolerance {
  mpq_class amount;
  bool relative = false;  ///< a part of the expected value, not a distance
  std::string text;
};

/// A part of the gap between a paper's figure and ours, on the printed scale.
struct Difference {
  std::string cause;  ///< empty when none is known
  mpq_class amount;
};

struct Expectation {
  Row labels;                    ///< the result's first fields, such as `paper` and `cell`
  Row context;                   ///< its last ones, such as `citation` and `series`
  std::vector<std::string> ids;  ///< of our row; of several with `fit`; none when nothing is run
  std::string field;
  std::string over_id, over_field;  ///< the divisor, if there is one
  Scale scale = Scale::plain;
  std::string published, erratum;       ///< as typed; either may be empty
  std::vector<Difference> differences;  ///< added to the printed or corrected number
  Tolerance tolerance;
  Criterion criterion = Criterion::value;
  std::string note;
  std::string fit;     ///< the field over which a growth law is fitted
  std::string points;  ///< a list in our row, whose entries hold `x_field` and `field`
  std::string x_field;
};

/// A decimal number or a quotient of two, exactly; nothing for any other text.
std::optional<mpq_class> exact_number(std::string_view text);

/// Whether `published` is a claim without a figure: `<1` or `>1`.
bool is_inequality(std::string_view published);

/// The reproduction row, or one for each of the `points`. `row_of` has every id that is named.
std::vector<Row> judge(const Expectation& expectation,
                       const std::function<const Row&(const std::string& id)>& row_of);

}  // namespace ecbench
