#include "analysis/measure/fastest_tables.hpp"

#include <algorithm>

#include "analysis/measure/measure.hpp"
#include "analysis/workloads/registry.hpp"
#include "core/base/errors.hpp"

namespace ecbench {

std::vector<Row> search_fastest_tables(const SearchRequest& request, const CurvePtr& curve) {
  SearchRequest wider = request;
  wider.rows += 5;
  const auto options = std::make_shared<MeasureOptions>(
      MeasureOptions{.seed = request.seed, .seconds = 0.1, .counts = false, .memory = false});
  std::vector<Cell> cells;
  std::map<std::string, Row> by_id;
  for (Row& row : search_cheap_tables(wider)) {
    cells.push_back(
        normalized({.workload = workload_of(Shape::double_scalar),
                    .curve = curve,
                    .algorithm = parse_algorithm("lookahead:table=" + row.get(field::table)),
                    .options = options}));
    by_id.emplace(cell_id(cells.back()), std::move(row));
  }

  std::vector<Row> rows;
  const auto take = [&](const std::vector<Row>& timed) {
    for (const Row& cell : timed) {
      if (cell.get(field::status) != Status::ok) throw_obstacle(cell);
      rows.push_back(by_id.at(cell.get(field::id))
                         .copy(cell, {field::curve, field::algorithm, field::coordinates,
                                      field::backend, field::cycles, field::cycles_low,
                                      field::cycles_high, field::cycle_source}));
    }
  };
  measure_group(cells, {take, request.reporter("timing the best")});
  std::ranges::stable_sort(rows, {}, [](const Row& row) { return *row.get(field::cycles); });
  rows.resize(std::min<std::size_t>(rows.size(), request.rows));
  return rows;
}

}  // namespace ecbench
