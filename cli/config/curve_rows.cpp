#include "cli/config/curve_rows.hpp"

#include <fmt/format.h>

#include "cli/base/text.hpp"
#include "cli/config/curve_file.hpp"
#include "cli/config/textbook.hpp"
#include "core/backends/backends.hpp"
#include "core/curve/census.hpp"
#include "core/curve/model.hpp"
#include "core/curve/reference.hpp"
#include "core/engine/subgroup.hpp"

namespace ecbench {
namespace {

std::optional<std::string> reduction_of(const FiniteField& field) {
  const bool special = field.characteristic == 2 || has_special_reduction(field);
  return special ? std::optional(field.modulus_text()) : std::nullopt;
}

void put_field_keys(Row& row, const Curve& curve) {
  for (const DefiningKey& key : curve.field->keys()) {
    const auto put = [&]<class T>(const T& value) {
      if constexpr (std::is_same_v<T, Integer>) {
        row.put(key.name, constant_text(curve, value));
      } else if constexpr (std::is_same_v<T, std::vector<int>>) {
        row.put(key.name, List(value.begin(), value.end()));
      } else {
        row.put(key.name, value);
      }
    };
    std::visit(put, key.value);
  }
}

void require_few_points(const Curve& curve, int most, std::string_view what_for) {
  const Integer points = curve.n * curve.h;
  if (points <= most) return;
  throw InputError(fmt::format("{} has {} points, over the limit of {} {}", curve.name,
                               points.get_str(), most, what_for));
}

}  // namespace

Row curve_row(const CurvePtr& given) {
  const Curve& curve = *as_written(given);
  const auto text = [&](const Integer& value) { return constant_text(curve, value); };
  Row row;
  row.set(field::kind, RowKind::curve).set(field::name, curve.name);
  row.set(field::form, curve.form_name).set(field::equation, curve.form->equation);
  if (const auto equation = full_equation(curve)) row.set(field::full_equation, *equation);
  row.set(field::field, curve.field->ground().kind).set(field::bits, curve.field_bits);
  put_field_keys(row, curve);
  for (std::size_t i = 0; i < curve.coefficients.size(); ++i) {
    row.put(curve.form->keys[i], element_text(curve, curve.coefficients[i]));
  }
  row.set(field::gx, element_text(curve, curve.gx)).set(field::gy, element_text(curve, curve.gy));
  row.set(field::generator_chosen, !curve.has_generator);
  row.set(field::n, text(curve.n)).set(field::order_bits, curve.order_bits);
  row.set(field::h, curve.h.get_str()).set(field::order, text(curve.n * curve.h));

  const Endomorphism* const map =
      given->endomorphisms.empty() ? nullptr : given->endomorphisms.data();
  row.set(field::endomorphism, text_or_null(given->has_glv() ? "glv"
                                            : map != nullptr ? "frobenius"
                                                             : ""));
  row.set(field::eigenvalue, text_or_null(map != nullptr ? text(map->eigenvalue) : ""));
  row.set(field::split_parts, given->glv_parts());
  row.set(field::reduction, reduction_of(curve.field->ground()));
  List models;
  for (const CurveModel& model : models_of(as_written(given))) {
    if (!model.steps.empty()) models.emplace_back(model.curve->form_name);
  }
  const CurvePtr built_in = built_in_like(curve);
  row.set(field::models, std::move(models));
  row.set(field::known_as, text_or_null(built_in ? built_in->name : ""));
  return row.set(field::aliases, List(curve.aliases.begin(), curve.aliases.end()));
}

CurvePtr curve_of_row(const Row& row) {
  Node entry{.kind = Node::Kind::mapping};
  for (const FieldName key :
       FieldNames{field::name, field::form, field::p, field::extension, field::a, field::b,
                  field::d, field::A, field::B, field::a1, field::a2, field::a3, field::a4,
                  field::a6, field::gx, field::gy}) {
    if (!row.text(key).empty()) entry.children.push_back(flag_node(key.str(), row.text(key)));
  }
  if (row.get(field::field) == "binary") {
    entry.children.push_back(flag_node("poly", row.get(field::reduction)));
  }
  return load_curve(entry);
}

std::vector<Row> point_rows(const CurvePtr& given, const Encoding* chosen) {
  const Curve& curve = *as_written(given);
  require_few_points(curve, most_listed_points, "that can be listed");
  std::map<PointKey, std::size_t> multiples;
  for (ExactPoint p{.neutral = true}; multiples.emplace(key_of(p), multiples.size()).second;) {
    p = reference::add(curve, p, ExactPoint{curve.gx, curve.gy});
  }
  const PointFields fields(given, chosen);
  std::vector<Row> rows;
  for (const auto& [p, order] : Census(curve).every_point()) {
    const auto multiple = multiples.find(key_of(p));
    const auto coordinate = [is_integer =
                                 !p.neutral && curve.field->degree == 1](const Integer& value) {
      return is_integer ? std::optional(value.get_si()) : std::nullopt;
    };
    Row& row = rows.emplace_back().set(field::kind, RowKind::point).set(field::curve, curve.name);
    fields.set(row, p);
    row.set(field::x, coordinate(p.x)).set(field::y, coordinate(p.y));
    row.set(field::order, std::to_string(order));
    row.set(field::multiple,
            text_or_null(multiple != multiples.end() ? std::to_string(multiple->second) : ""));
  }
  return rows;
}

std::vector<Row> sum_rows(const CurvePtr& given, const Encoding* chosen) {
  require_few_points(*given, most_tabled_points, "for an addition table");
  const CurvePtr curve = whole_curve(given);
  const PointWriter writer(curve, chosen != nullptr ? *chosen : find_encoding("decimal", *curve));
  // Some sums on an Edwards curve are found only on a model.
  const CurveModel model = model_for(curve, curve->form->general_system);
  std::vector<Point> points;
  for (const OrderedPoint& one : Census(*as_written(given)).every_point()) {
    points.push_back(plain(*curve, given->written ? given->written->into(one.point) : one.point));
  }
  const std::optional<std::string> equation = full_equation(*as_written(given));
  std::vector<Row> rows;
  for (const Point& left : points) {
    for (const Point& right : points) {
      const Point sum =
          model.back(reference::add(*model.curve, model.into(left), model.into(right)));
      Row& row = rows.emplace_back().set(field::kind, RowKind::sum).set(field::curve, curve->name);
      row.set(field::left, writer.text(left)).set(field::right, writer.text(right));
      row.set(field::sum, text_or_null(writer.can_write(sum) ? writer.text(sum) : ""));
      row.set(field::full_equation, equation);
    }
  }
  return rows;
}

}  // namespace ecbench
