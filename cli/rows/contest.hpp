// A contest is the benchmark rows that are compared with one another. This is how they are named.
#pragma once

#include <string>
#include <vector>

#include "cli/rows/query.hpp"

namespace ecbench {

/// The fields that the rows of a contest share.
const FieldNames& contest_fields();
/// Whether the row's contest has several curves.
bool spans_curves(const Row& row);
/// Splits benchmark rows by those fields, less the curve where a contest spans curves.
std::vector<Rows> contests_in(const Rows& rows);
/// Such as "P-256, fixed-base, batch 100 (windows)". With `except`, it is that of one curve's rows
/// at every value of that field.
std::string contest_title(const Row& row, std::string_view except = {});
/// The figure that ranks these rows: cycles where they were timed, else a count.
FieldName ranking_field(const Rows& rows);
/// Whether every row has a `ratio` to one and the same row. Ratios are paired round by round, so
/// they then tell the order more surely than cycles do.
bool ratios_rank(const Rows& rows);
/// Puts the best row first.
void rank(Rows& rows);
/// What a figure counts, such as "field multiplications".
std::string unit_of(FieldName field);

bool is_baseline(const Row& row);
/// The operation, a baseline's name, or the algorithm less the options at their usual values.
std::string contestant(const Row& row);
/// The algorithm, coordinates and back end in the row's `id`, where `auto` is still `auto`. Empty
/// where the id is of another form.
std::vector<std::string> requested_axes(const Row& row);

/// Names a row by its contestant, and by curve, coordinates and back end where the rows differ in
/// them.
class RowNamer {
 public:
  enum Spelling { as_run, as_requested };

  explicit RowNamer(const Rows& rows, Spelling spelling = as_run);
  std::string operator()(const Row& row) const;

 private:
  [[nodiscard]] std::vector<std::string> axes_of(const Row& row) const;

  Spelling spelling_;
  bool shows_curve_;
  std::vector<std::size_t> shown_ = {0};
};

}  // namespace ecbench
