#include "analysis/markov/digits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

/// The magnitude of the scalar, or its residue where there is a curve.
Scalar scalar_of(const Integer& value, const Curve* curve) {
  if (curve != nullptr) return curve->reduce(value);
  if (bit_length(value) > max_recoded_bits) {
    throw InputError(fmt::format(
        "a scalar of {} bits is past the recoders' limit of {}; name a curve to have it reduced",
        bit_length(value), max_recoded_bits));
  }
  return to_scalar(abs(value));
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

}  // namespace

NamedRecoding make_recoding(const AlgorithmSpec& spec, CurvePtr curve) {
  if (spec.is_auto()) {
    throw InputError("auto has no digits of its own: name an algorithm, such as naf or jsf");
  }
  if (!curve) curve = named_curve(spec.algorithm->usual_curve);
  const Setting setting{*curve, nullptr, made_for(spec)};
  AlgorithmSpec completed = complete(spec, setting);
  auto recoding = completed.algorithm->recoding(completed, setting);
  return {std::move(curve), std::move(completed), std::move(recoding)};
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
  DigitRows rows;
  recoding.digits(scalar_of(scalars[0], curve), scalar_of(scalars[1], curve), rows);
  const Weight weight = recoding.weight(rows);

  List digits;
  for (auto& row : rows) {
    std::ranges::reverse(row);
    if (curve == nullptr && scalars.at(digits.size()) < 0) {
      for (std::int32_t& digit : row) digit = -digit;
    }
    digits.emplace_back(List(row.begin(), row.end()));
  }
  Row row;
  row.set("kind", "recoding").set("algorithm", request.algorithm.text());
  row.set("parameters", named.completed.text());
  row.set("curve", curve != nullptr ? Value(curve->name) : Value());
  row.set("k", scalars[0].get_str()).set("l", joint ? Value(scalars[1].get_str()) : Value());
  row.set("radix", recoding.radix()).set("length", rows[0].size()).set("weight", weight.terms);
  row.set("joint_weight", rows.size() > 1 ? Value(weight.columns) : Value());
  return row.set("text", digits_text(rows)).set("digits", std::move(digits));
}

}  // namespace ecbench
