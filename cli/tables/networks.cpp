// Where the time of a message goes.
#include "cli/rows/contest.hpp"
#include "cli/rows/numbers.hpp"
#include "cli/tables/layout.hpp"

namespace ecbench::output {

Grids lay_out_networks(const Rows& rows, const View& /*view*/) {
  const auto seconds = [](double amount) { return rounded_time(1e9 * amount); };
  Grids grids;
  for (const Rows& contest : group_by(rows, contest_fields())) {
    grids.push_back(GridBuilder("Network: " + contest_title(*contest[0]), contest)
                        .text("algorithm", RowNamer(contest))
                        .field(field::messages)
                        .quantity(field::sent_bytes, rounded_bytes, 2)
                        .quantity(field::setup_seconds, seconds, 1)
                        .quantity(field::encryption_seconds, seconds)
                        .quantity(field::network_seconds, seconds)
                        .quantity(field::total_seconds, seconds)
                        .finish());
  }
  return grids;
}

}  // namespace ecbench::output
