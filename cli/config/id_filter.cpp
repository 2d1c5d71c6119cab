#include "cli/config/id_filter.hpp"

#include "cli/config/tree.hpp"
#include "cli/rows/query.hpp"
#include "core/base/names.hpp"

namespace ecbench {

IdFilter::IdFilter(const std::string& text)
    : text_(text), pattern_(flag_node("--filter", text).locate([&] { return Pattern(text); })) {}

void IdFilter::apply(const std::vector<std::vector<Row>*>& lists) const {
  std::optional<std::string> example;
  std::size_t kept = 0;
  for (std::vector<Row>* rows : lists) {
    if (!rows->empty()) example = row_name(rows->front());
    std::erase_if(*rows, [&](const Row& row) { return !keeps(row_name(row)); });
    kept += rows->size();
  }
  if (kept == 0 && example) refuse(*example);
}

void IdFilter::refuse(const std::string& example_id) const {
  throw InputError("--filter: " + in_quotes(text_) + " matches no cell; an id is as " + example_id);
}

}  // namespace ecbench
