#include "core/algorithms/multiples.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace ecbench {
namespace {

TableForm real_form(const Context& context, std::size_t count, TableForm form) {
  if (count == 1) return TableForm::native;
  return context.fixed_base && form == TableForm::native ? TableForm::affine : form;
}

std::size_t work_points(std::size_t count, bool odd, TableForm form) {
  if (count == 1) return 0;
  return (odd ? 1 : 0) + (form == TableForm::native ? 0 : 1);
}

/// A co-Z chain that meets infinity starts over in the plain way, one point at a time.
std::size_t writer_points(std::size_t count, TableForm form) {
  if (form == TableForm::native) return 0;
  return form == TableForm::co_z ? 1 : count - 1;
}

}  // namespace

Multiples::Multiples(const Context& context, std::size_t count, bool odd, TableForm form)
    : group_(context.group),
      odd_(odd),
      form_(real_form(context, count, form)),
      table_(context, context.table_use(), form_ == TableForm::native ? 1 : count,
             form_ == TableForm::native ? count - 1 : 0),
      work_(context.accumulators(context.building_use(), work_points(count, odd, form_))),
      writer_(context, context.building_use(), writer_points(count, form_)),
      ratios_(context.elements(context.building_use(), form_ == TableForm::co_z ? count : 0)) {}

void Multiples::build(const Point& p) {
  start(p);
  finish();
}

void Multiples::start(const Point& p) {
  group_.read(table_.affine()[0], p);
  if (table_.size() == 1) return;
  if (form_ == TableForm::native) return build_native();
  awaits_inverse_ =
      form_ == TableForm::co_z && group_.co_z()->chain_multiples(table_.affine(), odd_, ratios_);
  if (!awaits_inverse_) build_affine();
}

void Multiples::finish() {
  if (!awaits_inverse_) return;
  group_.field().apply(FieldOperation::inv, ratios_, ratios_, nullptr);
  group_.co_z()->normalize_multiples(table_.affine(), ratios_);
}

void Multiples::finish_both(Multiples& a, Multiples& b) {
  if (!a.awaits_inverse_ || !b.awaits_inverse_) {
    a.finish();
    return b.finish();
  }
  const FieldView& field = a.group_.field();
  FieldInteger inverse, inverse_of_a;
  field.apply(FieldOperation::mul, inverse.data(), a.ratios_, b.ratios_);
  field.apply(FieldOperation::inv, inverse.data(), inverse.data(), nullptr);
  field.apply(FieldOperation::mul, inverse_of_a.data(), inverse.data(), b.ratios_);
  field.apply(FieldOperation::mul, b.ratios_, inverse.data(), a.ratios_);
  std::copy_n(inverse_of_a.begin(), a.group_.element_limbs(), a.ratios_);
  for (Multiples* each : {&a, &b}) {
    a.group_.co_z()->normalize_multiples(each->table_.affine(), each->ratios_);
  }
}

void Multiples::build_native() const {
  const Affine p = table_.affine()[0];
  const Points<Accumulator> rest = table_.others();
  group_.set(rest[0], p);
  group_.double_times(rest[0], 1);
  if (odd_) {
    group_.set(work_[0], rest[0]);
    group_.add(rest[0], p, false);
  }
  for (std::size_t i = 1; i < rest.size; ++i) {
    const bool even_multiple = !odd_ && i % 2 == 0;  // rest[i] is (i + 2)P
    group_.set(rest[i], rest[even_multiple ? i / 2 - 1 : i - 1]);
    if (even_multiple) {
      group_.double_times(rest[i], 1);
    } else if (odd_) {
      group_.add(rest[i], work_[0], false);
    } else {
      group_.add(rest[i], p, false);
    }
  }
}

void Multiples::build_affine() {
  const Points<Affine> entries = table_.affine();
  const Accumulator multiple = work_[0];
  group_.set(multiple, entries[0]);
  group_.double_times(multiple, 1);
  if (odd_) group_.set(work_[1], multiple);
  writer_.start(entries.slice(1, entries.size - 1));
  for (std::size_t i = 1; i < entries.size; ++i) {
    if (odd_ && i > 1) {
      group_.add(multiple, work_[1], false);
    } else if (odd_ || i > 1) {
      group_.add(multiple, entries[0], false);
    }
    writer_.push(multiple);
  }
  writer_.flush();
}

Parameter coz_parameter() {
  return flag_parameter("coz", "auto",
                        "build the affine table by a co-Z chain; auto: where possible");
}

void choose_coz(AlgorithmSpec& spec, const Setting& setting) {
  const bool affine = !spec.values.contains("affine") || spec.flag("affine");
  spec.choose_flag("coz", affine && (setting.group == nullptr || setting.group->co_z() != nullptr));
  if (!spec.flag("coz")) return;
  if (!affine) throw Unsupported("coz=true makes an affine table, so it needs affine=true");
  require_co_z(setting, "coz=true");
}

TableForm table_form(const AlgorithmSpec& spec) {
  if (spec.flag("coz")) return TableForm::co_z;
  const bool native = spec.values.contains("affine") && !spec.flag("affine");
  return native ? TableForm::native : TableForm::affine;
}

void require_co_z(const Setting& setting, const std::string& what) {
  if (setting.group != nullptr && setting.group->co_z() == nullptr) {
    throw Unsupported(what + " needs co-Z arithmetic, which only jacobian coordinates have");
  }
}

}  // namespace ecbench
