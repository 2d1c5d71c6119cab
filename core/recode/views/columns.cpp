#include "core/recode/views/columns.hpp"

namespace ecbench {
namespace {

/// For a recoder whose model is short to write.
class Modelled final : public ColumnRecoding {
 public:
  Modelled(const Planner& planner, std::function<Model(const ColumnRecoding&)> model)
      : ColumnRecoding(planner), model_(std::move(model)) {}

  [[nodiscard]] Model model() const override { return model_(*this); }

 private:
  std::function<Model(const ColumnRecoding&)> model_;
};

/// `step` on a window of a model.
template <class Step>
int step_on_symbols(std::span<int> window, const Step& step) {
  std::vector<Code> codes(window.begin(), window.end());
  const int finished = step(codes);
  std::ranges::copy(codes, window.begin());
  return finished;
}

class AdaptiveRecoding final : public ColumnRecoding {
 public:
  AdaptiveRecoding(AdaptiveForm form, int points_held)
      : ColumnRecoding([&](Arena& arena) { return plan_adaptive(arena, form, points_held); }),
        form_(form) {}

  [[nodiscard]] std::unique_ptr<Recoding> before_windows() const override {
    return adaptive_recoding(form_, single_column_points);
  }

  [[nodiscard]] Model model() const override {
    Model model = adaptive_rule(form_).model();
    Lane& lane = model.lanes[0];
    lane.points = points();
    const auto rewrite = [](std::span<int> window, int& /*memory*/) {
      return step_on_symbols(window, rewrite_top);
    };
    const auto join = [windows = window_codes(points())](std::span<int> window, int& /*memory*/) {
      const int finished =
          step_on_symbols(window, [&](std::span<Code> codes) { return join_top(codes, windows); });
      if (finished == 2) window.back() = covered_symbol;
      return finished;
    };
    if (form_ == AdaptiveForm::improved_naf)
      lane.passes.push_back(window_pass(From::left, 4, rewrite));
    lane.passes.push_back(window_pass(From::left, 2, join));
    return model;
  }

 private:
  AdaptiveForm form_;
};

}  // namespace

void ColumnRecoding::digits(const ScalarsIn& k, DigitRows& rows) const {
  const int bits = joint_length(k[0], k[k.size - 1]);
  std::vector<Code> codes(recoder().max_codes(bits));
  std::vector<std::uint8_t> work(recoder().work_bytes(bits));
  codes.resize(recoder().recode(k, codes.data(), work.data()));

  // Indexed by code, so that the loop below has no branch on the digits.
  std::array<Column, 2 * max_table_entries + 1> storage;
  Column* const columns = &storage[max_table_entries];
  for (int code = 1; const Column point : points()) {
    columns[code] = point;
    columns[-code++] = -point;
  }
  rows.resize(2);
  for (auto& row : rows) row.assign(codes.size(), 0);
  std::size_t position = 0;
  for (const Code code : codes) {
    if (code == same_column) {
      --position;
      continue;
    }
    rows[0][position] += columns[code].x;
    rows[1][position++] += columns[code].y;
  }
  rows.resize(scalars());
  trim(rows);
}

Weight ColumnRecoding::weight(const DigitRows& rows) const {
  Weight found = Recoding::weight(rows);
  if (stacks_.empty()) return found;
  const std::size_t length = rows[0].size();
  for (std::size_t i = length - std::min(length, recoder().max_codes(0)); i < length; ++i) {
    const auto stack = stacks_.find({rows[0][i], rows[1][i]});
    if (stack != stacks_.end()) found.additions += stack->second - 1;
  }
  return found;
}

void ColumnRecoding::note_stacks(std::span<const Code> ending) {
  for (std::size_t i = 0; i < ending.size(); ++i) {
    Column sum = column_of(ending[i], points());
    int entries = 1;
    for (; i + 1 < ending.size() && ending[i + 1] == same_column; i += 2, ++entries) {
      sum = sum + column_of(ending[i + 2], points());
    }
    if (entries > 1) stacks_.emplace(sum, entries);
  }
}

std::unique_ptr<ColumnRecoding> rule_recoding(const DigitRule& rule) {
  return std::make_unique<Modelled>([&](Arena& arena) { return plan_rule(arena, rule); },
                                    [rule](const ColumnRecoding&) { return rule.model(); });
}

std::unique_ptr<ColumnRecoding> jsf5_recoding(Jsf5Variant variant) {
  return std::make_unique<Modelled>(
      [&](Arena& arena) { return plan_jsf5(arena, variant); },
      [](const ColumnRecoding& own) { return DigitRule(2, 3, jsf5_digits, own.points()).model(); });
}

std::unique_ptr<ColumnRecoding> adaptive_recoding(AdaptiveForm form, int points_held) {
  return std::make_unique<AdaptiveRecoding>(form, points_held);
}

std::unique_ptr<ColumnRecoding> online_recoding(int points_held) {
  const auto no_model = [](const ColumnRecoding&) -> Model {
    throw NoChain(
        "its table depends on counts over the whole scalars, which no finite chain holds");
  };
  return std::make_unique<Modelled>([&](Arena& arena) { return plan_online(arena, points_held); },
                                    no_model);
}

}  // namespace ecbench
