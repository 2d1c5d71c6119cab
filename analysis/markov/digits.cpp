#include "analysis/markov/digits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

/// Both are least significant first.
std::vector<int> run_pass(const Pass& pass, std::vector<int> symbols) {
  if (pass.from == From::left) std::ranges::reverse(symbols);
  symbols.resize(symbols.size() + pass.delay);
  Pass::State state = pass.start();
  for (int& symbol : symbols) symbol = pass.step(state, symbol);
  if (pass.from == From::left) return {symbols.rbegin(), symbols.rend()};
  while (!pass.at_rest(state)) symbols.push_back(pass.step(state, 0));
  return {symbols.begin() + pass.delay, symbols.end()};
}

DigitRows digits_of(const Recoding& recoding, const Integer& k, const Integer& l) {
  const int length = std::max(bit_length(k), bit_length(l));
  if (length <= max_recoded_bits) {
    DigitRows rows;
    const std::array both{to_scalar(k), to_scalar(l)};
    recoding.digits(ScalarsIn(both).slice(0, recoding.scalars()), rows);
    return rows;
  }
  try {
    return digits_by_model(recoding, k, l);
  } catch (const NoChain&) {
    throw InputError(fmt::format(
        "a scalar of {} bits is past this recoder's limit of {}; name a curve to have it reduced",
        length, max_recoded_bits));
  }
}

std::string digits_text(const DigitRows& rows) {
  const auto is_long = [](const auto& row) {
    return std::ranges::any_of(row, [](int digit) { return std::abs(digit) > 9; });
  };
  const bool spaced = std::ranges::any_of(rows, is_long);
  std::string text;
  for (const auto& row : rows) {
    if (!text.empty()) text += spaced ? " / " : "/";
    if (row.empty()) text += '0';
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += fmt::format("{}{}", spaced && i > 0 ? " " : "", row[i]);
    }
  }
  return text;
}

/// Such as `2^4*3^2 - 5*2 + 1`. The digits stand most significant first, and the radices least.
std::string expansion_text(const std::vector<std::int32_t>& digits, std::span<const int> radices) {
  std::string text;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (digits[i] == 0) continue;
    const std::span below = radices.first(digits.size() - 1 - i);
    std::vector<std::string> factors;
    if (std::abs(digits[i]) != 1 || below.empty()) factors = {std::to_string(std::abs(digits[i]))};
    for (const int prime : {2, 3, 5}) {
      const auto power = std::ranges::count(below, prime);
      if (power == 0) continue;
      factors.push_back(power == 1 ? std::to_string(prime) : fmt::format("{}^{}", prime, power));
    }
    text += text.empty() ? (digits[i] < 0 ? "-" : "") : (digits[i] < 0 ? " - " : " + ");
    text += fmt::format("{}", fmt::join(factors, "*"));
  }
  return text.empty() ? "0" : text;
}

/// For a recoding whose radix varies, the fields that say what each of its digits is worth.
void set_radices(Row& row, const DigitRows& rows, std::vector<int> radices) {
  radices.resize(rows[0].size(), 2);  // the top digit's multiplies nothing
  row.set(field::radix, mixed_radix).set(field::radices, List(radices.rbegin(), radices.rend()));
  if (rows.size() == 1) row.set(field::expansion, expansion_text(rows[0], radices));
}

}  // namespace

DigitRows digits_by_model(const Recoding& recoding, const Integer& k, const Integer& l) {
  const Model model = recoding.model();
  if (model.counts_only) throw NoChain("its model knows the weight, but not the digits");
  const bool together = std::ssize(model.lanes) < recoding.scalars();
  DigitRows rows(recoding.scalars());
  for (std::size_t row = 0; const Lane& lane : model.lanes) {
    std::vector<int> symbols(std::max(bit_length(k), bit_length(l)));
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      symbols[i] = mpz_tstbit((row == 0 ? k : l).get_mpz_t(), i);
      if (together) symbols[i] += 2 * mpz_tstbit(l.get_mpz_t(), i);
    }
    for (const PassPtr& pass : lane.passes) symbols = run_pass(*pass, std::move(symbols));
    for (const int symbol : symbols) {
      rows[row].push_back(lane.digits(symbol).x);
      if (together) rows[1].push_back(lane.digits(symbol).y);
    }
    ++row;
  }
  trim(rows);
  return rows;
}

NamedRecoding make_recoding(const AlgorithmSpec& spec, CurvePtr curve) {
  if (spec.is_auto()) {
    throw InputError("auto has no digits of its own: name an algorithm, such as naf or jsf");
  }
  const bool assumed = !curve;
  if (assumed) curve = named_curve(spec.algorithm->usual_curve);
  const Setting setting{.curve = *curve, .shape = made_for(spec), .curve_is_assumed = assumed};
  AlgorithmSpec completed = complete(spec, setting);
  auto recoding = completed.algorithm->recoding(completed, setting);
  return {std::move(curve), std::move(completed), std::move(recoding)};
}

std::string note_on_reduction(std::span<const Integer> scalars, const Integer& modulus,
                              std::string_view its_name) {
  constexpr int longest_shown = 64;  // bits
  const auto is_short = [](const Integer& value) { return bit_length(value) <= longest_shown; };
  std::vector<std::string> changes;
  for (std::size_t i = 0; i < scalars.size(); ++i) {
    const Integer reduced = modulo(scalars[i], modulus);
    if (reduced == scalars[i]) continue;
    std::string change = scalars.size() > 2 ? fmt::format("k{}", i + 1) : i == 0 ? "k" : "l";
    if (is_short(scalars[i])) change += " = " + scalars[i].get_str();
    change += " is reduced";
    if (is_short(reduced)) change += " to " + reduced.get_str();
    changes.push_back(change);
  }
  if (changes.empty()) return {};
  return fmt::format("{} modulo {}{}", fmt::join(changes, " and "), its_name,
                     is_short(modulus) ? " = " + modulus.get_str() : "");
}

Row recode_row(const RecodeRequest& request) {
  const NamedRecoding named = make_recoding(request.algorithm, request.curve);
  const Recoding& recoding = *named.recoding;
  const bool joint = recoding.scalars() == 2;
  if (request.l && !joint) {
    throw InputError(fmt::format("{} recodes one scalar, but has two", request.algorithm.name()));
  }
  const Curve* const curve = request.curve || recoding.needs_curve() ? named.curve.get() : nullptr;
  const std::array scalars{request.k, request.l.value_or(0)};
  const auto magnitude = [&](const Integer& value) -> Integer {
    return curve != nullptr ? modulo(value, curve->n) : abs(value);
  };
  // Most significant first. Without a curve, a negative scalar has its magnitude's digits negated.
  const auto signed_digits = [&](const Recoding& of) {
    DigitRows rows = digits_of(of, magnitude(scalars[0]), magnitude(scalars[1]));
    const Weight weight = of.weight(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::ranges::reverse(rows[i]);
      if (curve != nullptr || scalars.at(i) >= 0) continue;
      for (std::int32_t& digit : rows[i]) digit = -digit;
    }
    return std::pair{rows, weight};
  };
  const auto [rows, weight] = signed_digits(recoding);
  const std::unique_ptr<Recoding> scanned = recoding.before_windows();
  List digits;
  for (const auto& of_one : rows) digits.emplace_back(List(of_one.begin(), of_one.end()));

  Row row;
  row.set(field::kind, RowKind::recoding).set(field::algorithm, request.algorithm.text());
  row.set(field::parameters, named.completed.text());
  row.set(field::curve, curve != nullptr ? std::optional(curve->name) : std::nullopt);
  row.set(field::k, scalars[0].get_str())
      .set(field::l, joint ? std::optional(scalars[1].get_str()) : std::nullopt);
  row.set(field::radix, recoding.radix())
      .set(field::length, rows[0].size())
      .set(field::weight, weight.additions);
  row.set(field::joint_weight, rows.size() > 1 ? std::optional(weight.columns) : std::nullopt);
  row.set(field::text, digits_text(rows));
  row.set(field::before_windows,
          scanned ? std::optional(digits_text(signed_digits(*scanned).first)) : std::nullopt);
  const std::array both{to_scalar(magnitude(scalars[0])), to_scalar(magnitude(scalars[1]))};
  const ScalarsIn own = ScalarsIn(both).slice(0, recoding.scalars());
  if (const auto chain = recoding.chain(own)) {
    if (curve == nullptr && (scalars[0] < 0 || scalars[1] < 0)) {
      throw InputError("a negative scalar has no chain; name a curve to have it reduced");
    }
    return row.set(field::radix, "chain")
        .set(field::text, *chain)
        .set_null({field::length, field::digits});
  }
  if (std::vector<int> radices = recoding.radices(own);
      !radices.empty() || recoding.radix() == mixed_radix) {
    set_radices(row, rows, std::move(radices));
  }
  if (curve != nullptr) row.set(field::note, text_or_null(note_on_reduction(scalars, curve->n)));
  return row.set(field::digits, std::move(digits));
}

}  // namespace ecbench
