#include "cli/config/row_selector.hpp"

#include <algorithm>

#include "cli/config/algorithm_spec.hpp"
#include "core/base/names.hpp"

namespace ecbench {
namespace {

std::string canonical(const std::string& field, const Node& value) {
  if (field == field::algorithm && lower_case(value.text) != "library") {
    const std::vector<AlgorithmSpec> specs = load_algorithms(value, max_config_cells);
    if (specs.size() != 1) value.fail("expected one algorithm");
    return specs[0].text();
  }
  if (value.is_null()) return "";
  const std::string& text = value.scalar();
  if (const CurvePtr curve = field == field::curve ? find_curve(text) : nullptr) return curve->name;
  const bool integer = field == field::batch || field == field::bits || field == field::k ||
                       field == field::l || field.ends_with("_bytes");
  return integer ? value.parse(parse_integer).get_str() : text;
}

template <class Map>
std::vector<std::string> keys_of(const Map& map) {
  std::vector<std::string> keys;
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

}  // namespace

void extend(Selector& selector, const Node& mapping) {
  for (const Node& entry : mapping.entries()) {
    selector[lower_case(entry.key)] = canonical(lower_case(entry.key), entry);
  }
}

std::string describe(const Selector& selector) {
  std::string text;
  for (const auto& [field, value] : selector)
    text += (text.empty() ? "" : ", ") + field + ": " + value;
  return "{" + text + "}";
}

RowIndex::RowIndex(const std::vector<Job>& jobs) {
  for (const Job& job : jobs) {
    for (const NamedValue& field : requests_.emplace_back(job.request()).fields()) {
      positions_[field.name][lower_case(field.value.text())].push_back(requests_.size() - 1);
    }
  }
}

std::vector<const Row*> RowIndex::matching(const Selector& selector) const {
  const std::vector<std::size_t>* fewest = nullptr;
  for (const auto& [field, value] : selector) {
    const auto values = positions_.find(field);
    if (values == positions_.end())
      throw InputError(unknown_name("axis", field, keys_of(positions_)));
    if (value.empty()) continue;
    const auto found = values->second.find(lower_case(value));
    if (found == values->second.end()) return {};
    if (fewest == nullptr || found->second.size() < fewest->size()) fewest = &found->second;
  }
  std::vector<const Row*> rows;
  for (std::size_t i = 0; i < (fewest != nullptr ? fewest->size() : requests_.size()); ++i) {
    const Row& request = requests_[fewest != nullptr ? (*fewest)[i] : i];
    const auto agrees = [&](const auto& wanted) {
      return lower_case(request.text(wanted.first)) == lower_case(wanted.second);
    };
    if (std::ranges::all_of(selector, agrees)) rows.push_back(&request);
  }
  return rows;
}

std::string RowIndex::explain_no_match(const Selector& selector) const {
  const std::string message = "no row matches " + describe(selector);
  for (const auto& [field, value] : selector) {
    const auto values = positions_.find(field);
    if (values == positions_.end() || values->second.contains(lower_case(value))) continue;
    return message + ": " + unknown_name(field, value, keys_of(values->second));
  }
  return message;
}

}  // namespace ecbench
