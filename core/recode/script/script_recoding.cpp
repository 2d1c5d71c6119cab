#include "core/recode/script/script_recoding.hpp"

namespace ecbench {
namespace {

class ScriptRecoding final : public BinaryRecoding {
 public:
  ScriptRecoding(std::shared_ptr<const UserScript> script, ScriptTerms terms)
      : script_(std::move(script)), terms_(std::move(terms)), scalars_(script_->scalars()) {}

  [[nodiscard]] int scalars() const override { return scalars_; }
  [[nodiscard]] bool adds_columns() const override { return scalars_ == 2; }

  void foresee(const ScalarsIn& k) const override { script_->answers(k, terms_); }

  void digits(const ScalarsIn& k, DigitRows& rows) const override {
    const ScriptList listing = list_of(k);
    rows.assign(2, {});
    const auto push = [&](Column column) {
      rows[0].push_back(column.x);
      rows[1].push_back(column.y);
    };
    if (listing.is_chain) push({1, 0});
    for (const ScriptList::Link& link : listing.links)
      push({link.sign != 0 && link.other != link.operand ? 1 : 0, 0});
    for (const ScriptList::Digit& digit : listing.digits) push(digit.column);
    rows.resize(scalars_);
    for (auto& row : rows) std::ranges::reverse(row);
    trim(rows);
  }

  [[nodiscard]] std::vector<int> radices(const ScalarsIn& k) const override {
    std::vector<int> found;
    for (const ScriptList::Digit& digit : list_of(k).digits) found.push_back(digit.radix);
    if (std::ranges::all_of(found, [](int radix) { return radix == 2; })) return {};
    return {found.rbegin(), found.rend()};
  }

  [[nodiscard]] std::optional<std::string> chain(const ScalarsIn& k) const override {
    if (!list_of(k).is_chain) return std::nullopt;
    return script_->answers(k, terms_)[0];
  }

  [[nodiscard]] Model model() const override { throw NoChain("a script does not show its rule"); }

 private:
  [[nodiscard]] ScriptList list_of(const ScalarsIn& k) const {
    return {script_->answers(k, terms_)[0], scalars_};
  }

  std::shared_ptr<const UserScript> script_;
  ScriptTerms terms_;
  int scalars_;
};

}  // namespace

std::unique_ptr<Recoding> script_recoding(std::shared_ptr<const UserScript> script,
                                          ScriptTerms terms) {
  return std::make_unique<ScriptRecoding>(std::move(script), std::move(terms));
}

}  // namespace ecbench
