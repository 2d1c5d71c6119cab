// Which recoding is the lightest?
#include <fmt/format.h>

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/pages/story.hpp"
#include "cli/rows/contest.hpp"
#include "cli/tables/layout.hpp"
#include "core/algorithms/algorithm.hpp"

namespace ecbench::output {
namespace {

/// Weights compare at one length, and among recodings of as many scalars.
std::string rivalry_of(const Row& row) {
  const std::string name = row.get(field::algorithm);
  const auto known =
      std::ranges::find(algorithms(), name.substr(0, name.find(':')), &Algorithm::name);
  return fmt::format("{}/{}/{}/{}", known != algorithms().end() ? known->made_for.terms : 1,
                     row.text(field::bits), row.text(field::joint), row.text(field::experiment));
}

std::string lightest_of(Rows rivals, FieldName mean) {
  sort_by(rivals, mean);
  const Row &best = *rivals.front(), &worst = *rivals.back();
  std::string text = fmt::format("At {} bits, {} has a mean weight of {}", best.text(field::bits),
                                 shown_algorithm(best), spelled(best.value(mean)));
  if (best.value(mean) != worst.value(mean)) {
    text += fmt::format(", the least; {} has the most, {}", shown_algorithm(worst),
                        spelled(worst.value(mean)));
  }
  return text + '.';
}

/// For rows that are the weights of a distribution.
std::string likeliest_of(const Rows& weights) {
  const std::vector<WeightShare> shares = likely_weights(weights);
  if (shares.empty()) return {};
  const WeightShare top = std::ranges::max(shares, {}, &WeightShare::best);
  return fmt::format("At {} bits, the likeliest weight of {} is {}, with probability {}.",
                     weights[0]->text(field::bits), shown_algorithm(*weights[0]),
                     rounded(top.weight), rounded(top.best()));
}

}  // namespace

std::optional<Story> analysis_story(const Material& material) {
  const Rows rows = rows_of_kind(material.latest, RowKind::analysis);
  std::vector<std::string> findings;
  for (const Rows& rivals : group_by_key(rows, rivalry_of)) {
    const Rows exact = rows_with(rivals, field::mean_value),
               sampled = rows_with(rivals, field::sample_mean);
    if (sampled.size() > exact.size()) {
      findings.push_back(lightest_of(sampled, field::sample_mean));
    } else if (!exact.empty()) {
      findings.push_back(lightest_of(exact, field::mean_value));
    } else {
      for (const Rows& weights : group_by(rivals, {field::algorithm}))
        findings.push_back(likeliest_of(weights));
    }
  }
  std::erase(findings, "");
  if (findings.empty()) return std::nullopt;
  return Story{"The weight of " + values_of(rows, field::algorithm),
               findings[0],
               Mood::plain,
               {findings.begin() + 1, findings.end()}};
}

std::optional<Story> search_story(const Material& material) {
  Rows rows = rows_with(rows_of_kind(material.latest, RowKind::search), field::density_value);
  if (rows.empty()) return std::nullopt;
  sort_by(rows, field::density_value);
  return Story{
      fmt::format("Tables of {} points", values_of(rows, field::registers)),
      fmt::format("The table {} needs the fewest additions: {} a bit.", rows[0]->get(field::table),
                  rounded(*rows[0]->get(field::density_value)))};
}

std::optional<Story> recoding_story(const Material& material) {
  const Rows rows = rows_of_kind(material.latest, RowKind::recoding);
  if (rows.empty()) return std::nullopt;
  if (rows.size() > 1) {
    return Story{
        "The digits of " + values_of(rows, field::algorithm),
        fmt::format(
            "These are {}, most significant digit first. A bar over a digit makes it negative.",
            count_of(rows.size(), "recoding"))};
  }
  return Story{"The digits of " + values_of(rows, field::algorithm),
               fmt::format("In {}, the weight is {} in {} positions.", shown_algorithm(*rows[0]),
                           rows[0]->text(field::weight), rows[0]->text(field::length))};
}

}  // namespace ecbench::output
