#include "cli/rows/winners.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/rows/contest.hpp"
#include "cli/rows/numbers.hpp"
#include "cli/rows/ranking.hpp"

namespace ecbench {
namespace {

std::string times(double factor) { return fixed(factor, factor < 10 ? 2 : 1) + "×"; }

std::string batch_text(const Row& row) {
  const std::int64_t batch = row.get(field::batch).value_or(1);
  return batch > 1 ? fmt::format("spread over a batch of {}", batch) : "for a single operation";
}

/// `auto` may be the winner once more, and is passed over. Null where there is no other.
const Row* runner_up(const Rows& ranked, const RowNamer& name) {
  const auto found =
      std::ranges::find_if(ranked, [&](auto* row) { return name(*row) != name(*ranked[0]); });
  return found != ranked.end() ? *found : nullptr;
}

}  // namespace

std::string set_up_remark(const Rows& contest) {
  const Ranking paid(contest, Ranking::paid), built(contest, Ranking::left_out);
  if (!paid.includes_set_up()) return {};
  const Row &overall = *paid.ranked(contest)[0], &steady = *built.ranked(contest)[0];
  if (&overall == &steady || !paid.of(steady) || !(*paid.of(overall) > 0)) return {};
  const RowNamer name(contest);
  if (name(overall) == name(steady)) return {};
  std::string text =
      Ranking(contest).includes_set_up()
          ? fmt::format(
                "Once its table is built, {} is ahead with {} {}, but {} it takes {} as many as "
                "{}.",
                name(steady), rounded(*built.of(steady)), built.unit(), paid.with_set_up(),
                times(paid.factor(steady, overall)), name(overall))
          : fmt::format("But {}, {}, {} is ahead, and {} takes {} as many {}.", paid.with_set_up(),
                        batch_text(overall), name(overall), name(steady),
                        times(paid.factor(steady, overall)), paid.unit());
  const double gain = *built.of(overall) - *built.of(steady);
  const auto batch = static_cast<double>(overall.get(field::batch).value_or(1));
  const double outlay = (paid.set_up_of(steady) - paid.set_up_of(overall)) * batch;
  if (gain > 0 && outlay > 0) {
    text += fmt::format(" {} overtakes {} after about {} operations.", name(steady), name(overall),
                        fixed(std::ceil(outlay / gain), 0));
  }
  return text;
}

const Row* sole_winner(const Rows& contest) {
  const Ranking ranking(contest);
  const Rows rows = ranking.ranked(contest);
  const Row* second = runner_up(rows, RowNamer(contest));
  return second != nullptr && !ranking.ties(*second, *rows[0]) ? rows[0] : nullptr;
}

std::string winner_text(const Rows& contest) {
  const Ranking ranking(contest);
  const Rows rows = ranking.ranked(contest);
  if (rows.empty()) return {};
  const RowNamer name(contest);
  const Row &best = *rows[0], *second = runner_up(rows, name);
  const bool tied = second != nullptr && ranking.ties(*second, best);

  std::string text =
      tied ? fmt::format("{} and {} tie, with {} and {}", name(best), name(*second),
                         rounded(*ranking.of(best)), rounded(*ranking.of(*second)))
           : fmt::format("{} {} {}", name(best), second != nullptr ? "wins with" : "takes",
                         rounded(*ranking.of(best)));
  text += ' ' + ranking.unit();
  if (ranking.field() == field::field_mul) text += " (" + count_weights() + ')';
  if (ranking.includes_set_up()) {
    text += fmt::format(", {} {}", ranking.with_set_up(), batch_text(best));
  } else if (Ranking(contest, Ranking::paid).includes_set_up()) {
    text += ", not counting set-up";
  }
  text += '.';

  const auto compare_with = [&](const Row& other, const char* who) {
    const double factor = ranking.factor(other, best);
    if (!std::isfinite(factor)) return;
    text +=
        fmt::format(" {}, {}, {}.", who, name(other),
                    ranking.ties(other, best) ? "ties too" : "takes " + times(factor) + " as many");
  };
  const auto baseline = std::ranges::find_if(rows, [](auto* row) { return is_baseline(*row); });
  if (second != nullptr && !tied) compare_with(*second, "The next");
  if (baseline != rows.end() && *baseline != &best && *baseline != second) {
    compare_with(**baseline, "The best baseline");
  }

  const std::string remark = set_up_remark(contest);
  return remark.empty() ? text : text + ' ' + remark;
}

}  // namespace ecbench
