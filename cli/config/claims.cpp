#include "cli/config/claims.hpp"

#include <algorithm>

#include "cli/config/experiment.hpp"
#include "cli/config/papers.hpp"
#include "core/base/names.hpp"

namespace ecbench {

ClaimList::ClaimList(const Node& root) {
  const Node* list = root.find("claims");
  if (list == nullptr) return;
  for (const Node& entry : axis_values(*list)) {
    entry.allow_keys({"claim", "cells"});
    Claim& claim = claims_.emplace_back(Claim{&entry, entry.at("claim").scalar()});
    if (trimmed(claim.text).empty()) entry.at("claim").fail("the text is empty");
    if (const Node* cells = entry.find("cells")) {
      claim.cells = cells->parse([](const std::string& text) { return Pattern(text); });
    }
  }
}

std::optional<std::string> ClaimList::claim_of(const Row& row) const {
  for (const Claim& claim : claims_) {
    if (!claim.cells || claim.cells->occurs_in(row.get(field::cell))) return claim.text;
  }
  return std::nullopt;
}

void ClaimList::check_all_used(const std::vector<Expectation>& expectations) const {
  for (const Claim& claim : claims_) {
    const auto is_its = [&](const Expectation& e) { return claim_of(e.labels) == claim.text; };
    if (std::ranges::any_of(expectations, is_its)) continue;
    claim.node->fail("no cell of 'expect' is left for the claim " + in_quotes(claim.text));
  }
}

void add_bundled_claims(std::vector<Row>& rows) {
  std::vector<Row*> older;
  for (Row& row : rows) {
    if (row.has(field::published) && !row.has(field::claim)) older.push_back(&row);
  }
  for (const BundledConfig& config : bundled_configs()) {
    const auto is_its = [&](const Row* row) {
      return row->get(field::paper) + '/' + row->get(field::table) == config.name;
    };
    if (std::ranges::none_of(older, is_its)) continue;
    const Node root = config.tree();
    const ClaimList claims(root);
    for (Row* row : older) {
      if (is_its(row)) row->set(field::claim, claims.claim_of(*row));
    }
  }
}

}  // namespace ecbench
