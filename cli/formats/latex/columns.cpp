#include "cli/formats/latex/columns.hpp"

#include <algorithm>

#include "cli/base/text.hpp"
#include "cli/formats/latex/type.hpp"
#include "cli/rows/names.hpp"

namespace ecbench::output::latex {
namespace {

/// A plain article is 345 pt wide. At 12 pt its width grows less than its type, hence the margin.
constexpr double page_width = 332;
constexpr double roomy_text = 100, narrow_text = 60;

/// Puts all amounts in the unit of the smallest, and returns that.
std::string in_one_unit(const GridColumn& column, std::vector<std::string>& cells) {
  const bool is_time = find_field(column.field)->unit != "bytes";
  const std::vector<std::string> units = is_time
                                             ? std::vector<std::string>{"ns", "µs", "ms", "s"}
                                             : std::vector<std::string>{"B", "KiB", "MiB", "GiB"};
  const double step = is_time ? 1000 : 1024;
  double least = 0, scale = 1;
  for (const std::optional<double>& amount : column.amounts) {
    if (amount > 0 && (least == 0 || *amount < least)) least = *amount;
  }
  std::size_t unit = 0;
  for (; least >= scale * step && unit + 1 < units.size(); ++unit) scale *= step;
  const int decimals = (unit == 0 && !is_time) || least >= 100 * scale ? 0
                       : least >= 10 * scale                           ? 1
                                                                       : 2;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (column.amounts[i]) cells[i] = fixed(*column.amounts[i] / scale, decimals);
  }
  return units[unit];
}

/// What follows the whole part of a number, such as ".25%". Nothing for a cell that is no number.
std::optional<std::string> tail_of(const std::string& cell) {
  const std::size_t sign = cell.find_first_of("+-<>~") == 0 ? 1 : 0;
  const std::size_t end = std::min(cell.find_first_not_of("0123456789,", sign), cell.size());
  const bool is_number = end > sign && cell.find_first_not_of("0123456789.%", end) == cell.npos;
  return is_number ? std::optional(cell.substr(end)) : std::nullopt;
}

void align_decimals(PaperColumn& column) {
  const auto fraction_of = [](const std::string& cell) {
    return replace_all(tail_of(cell).value_or(""), "%", "");
  };
  std::size_t longest = 0;
  for (const std::string& cell : column.cells)
    longest = std::max(longest, fraction_of(cell).size());
  for (std::size_t i = 0; i < column.cells.size() && longest > 0; ++i) {
    if (column.cells[i].empty()) continue;
    column.fillers[i] =
        ('.' + std::string(longest - 1, '0')).substr(fraction_of(column.cells[i]).size());
  }
}

/// A field's short heading where it has one, and else its name in words.
std::string heading_of(const std::string& name, bool with_unit) {
  const FieldInfo* info = find_field(name);
  if (info == nullptr) return name.size() > 2 ? capitalized(words_for(name)) : name;
  if (info->heading.size() == 1) return std::string(info->heading);
  std::string words = words_for(name);
  if (!with_unit || (info->unit != "ns" && info->unit != "bytes"))
    return name.size() > 1 ? capitalized(words) : name;
  if (words.ends_with(" bytes")) words.resize(words.rfind(' '));
  return (words == "ram"   ? "RAM"
          : words == "rom" ? "ROM"
                           : capitalized(words)) +
         " (" + std::string(info->unit) + ')';
}

double widest_word(const std::string& text) {
  double widest = 0;
  for (const std::string& word : split(text, ' ')) widest = std::max(widest, points_wide(word));
  return widest;
}

/// A heading may be wrapped between its words.
double natural_width(const PaperColumn& column) {
  double width =
      std::max({widest_word(column.heading), points_wide(column.heading) / 2.5, points_wide("M")});
  for (std::size_t i = 0; i < column.cells.size(); ++i) {
    width = std::max(width, points_wide(column.cells[i] + column.fillers[i]));
  }
  return width;
}

/// The outer columns have no padding on their outer side.
double total_width(const PaperColumns& columns) {
  double total = -2 * column_padding;
  for (const PaperColumn& column : columns) total += column.width + 2 * column_padding;
  return total;
}

/// Narrows the widest text until all fits, or none is wider than `least`. Returns whether it fits.
bool narrow(PaperColumns& columns, double least, bool numbers_too = false) {
  for (double limit = page_width; limit >= least && total_width(columns) > page_width; limit -= 2) {
    for (PaperColumn& column : columns) {
      if (!column.numeric || numbers_too) column.width = std::min(column.width, limit);
    }
  }
  return total_width(columns) <= page_width;
}

std::vector<PaperColumns> deal_out(PaperColumns columns) {
  const auto is_figure = [](const PaperColumn& column) {
    return column.numeric || !column.group.empty();
  };
  std::size_t keys = std::ranges::find_if(columns, is_figure) - columns.begin();
  keys = std::clamp<std::size_t>(keys, 1, 3);
  for (PaperColumn& column : columns) {
    column.width = std::min(column.width, column.numeric ? 2 * narrow_text
                                          : keys > 1     ? narrow_text
                                                         : roomy_text);
  }
  const PaperColumns first(columns.begin(), columns.begin() + keys);
  std::vector<PaperColumns> tables = {first};
  for (std::size_t i = keys; i < columns.size(); ++i) {
    // A group stays together where it can.
    const bool starts_group = columns[i].group != columns[i - 1].group;
    PaperColumns wider = tables.back();
    wider.insert(wider.end(), &columns[i],
                 &columns[i] + (starts_group ? group_size(columns, i) : 1));
    if (total_width(wider) > page_width && tables.back().size() > keys) tables.push_back(first);
    tables.back().push_back(columns[i]);
  }
  return tables;
}

}  // namespace

std::size_t group_size(const PaperColumns& columns, std::size_t first) {
  std::size_t end = first + 1;
  while (end < columns.size() && !columns[first].group.empty() &&
         columns[end].group == columns[first].group)
    ++end;
  return end - first;
}

PaperColumns paper_columns(const Grid& grid, const std::set<std::string>& labels) {
  const auto printed = [&](const std::string& name) {
    return labels.contains(name) ? name : printed_name(name);
  };
  std::set<std::string> figures;
  for (const GridColumn& column : grid.columns) {
    if (!column.pivot_value.empty()) figures.insert(column.field);
  }
  PaperColumns columns;
  for (const GridColumn& source : grid.columns) {
    PaperColumn& column = columns.emplace_back(PaperColumn{.meaning = source.meaning,
                                                           .numeric = source.numeric,
                                                           .spare = source.spare,
                                                           .cells = source.cells});
    for (std::size_t i = 0; i < source.barred.size(); ++i)
      column.cells[i] = replace_all(source.barred[i], "-", "");
    column.fillers.resize(column.cells.size());
    const bool is_spread = !source.pivot_value.empty();
    if (is_spread || source.heading == source.field) {
      column.term = heading_of(source.field, source.amounts.empty());
    } else {
      const bool is_name =
          labels.contains(source.heading) || printed(source.heading) != source.heading;
      column.term = is_name ? printed(source.heading) : capitalized(source.heading);
    }
    column.heading = column.term;
    if (is_spread) {
      column.group = printed(source.pivot_value);
      if (figures.size() == 1) std::swap(column.group, column.heading);
    }
    if (!source.amounts.empty()) column.heading += " (" + in_one_unit(source, column.cells) + ')';
    column.heading = replace_all(column.heading, " (", std::string(unbreakable_space) + '(');
    if (source.field == field::algorithm || source.field == field::family ||
        source.field == field::label) {
      std::ranges::transform(column.cells, column.cells.begin(), printed);
    }
    if (source.field == field::addend || source.field == field::result) {
      for (std::string& cell : column.cells) cell = replace_all(cell, "-", "−");
    }
    if (column.numeric) align_decimals(column);
    column.width = natural_width(column);
  }
  return columns;
}

std::vector<PaperColumns> fit_to_page(PaperColumns columns, std::vector<std::string>& left_out) {
  // Each column of a group takes its share of the room that the widest word above them needs.
  for (std::size_t i = 0, size = 0; i < columns.size(); i += size) {
    size = group_size(columns, i);
    const double share =
        std::min(widest_word(columns[i].group), roomy_text) / static_cast<double>(size);
    for (std::size_t j = i; j < i + size; ++j) columns[j].width = std::max(columns[j].width, share);
  }
  for (;;) {
    if (PaperColumns tried = columns; narrow(tried, roomy_text)) return {tried};
    const auto sparest = std::ranges::max_element(columns, {}, &PaperColumn::spare);
    if (sparest->spare == 0) break;
    left_out.push_back(sparest->term);
    columns.erase(sparest);
  }
  if (PaperColumns tried = columns; narrow(tried, narrow_text)) return {tried};
  std::vector<PaperColumns> tables = deal_out(std::move(columns));
  for (PaperColumns& table : tables) narrow(table, narrow_text, true);
  return tables;
}

}  // namespace ecbench::output::latex
