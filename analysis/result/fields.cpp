#include "analysis/result/fields.hpp"

#include <algorithm>

namespace ecbench {
namespace {

template <class T>
constexpr FieldType type_of(FieldKey<T> /*key*/) {
  if (Spelled<T>) return FieldType::word;
  if (std::is_same_v<T, bool>) return FieldType::truth;
  if (std::is_arithmetic_v<T>) return FieldType::number;
  if (std::is_same_v<T, std::string>) return FieldType::text;
  return std::is_same_v<T, Value> ? FieldType::mixed : FieldType::nested;
}

constexpr FieldInfo table[] = {
#define ECBENCH_FIELD(name, type, role, unit, heading, meaning) \
  {                                                             \
      field::name,                                              \
      type_of(field::name),                                     \
      FieldRole::role,                                          \
      unit,                                                     \
      sizeof(heading) > 1 ? heading : #name,                    \
      meaning},
#include "analysis/result/fields.inc"
#undef ECBENCH_FIELD
};

}  // namespace

const FieldInfo* find_field(FieldName name) {
  const FieldInfo* found = std::ranges::find(table, name, &FieldInfo::name);
  if (found != std::end(table)) return found;
  const bool is_cost = name.starts_with("cost_") || name.find("_cost_") != FieldName::npos;
  return is_cost ? find_field(field::cost) : nullptr;
}

std::string_view special_meaning(RowKind kind, FieldName name) {
#define ECBENCH_MEANING(of_kind, key, meaning) \
  if (kind == RowKind::of_kind && name == field::key) return meaning;
#include "analysis/result/meanings.inc"
#undef ECBENCH_MEANING
  return {};
}

std::vector<std::string> known_fields(bool (*test)(const FieldInfo&)) {
  std::vector<std::string> names;
  for (const FieldInfo& info : table) {
    if (test == nullptr || test(info)) names.push_back(info.name.str());
  }
  return names;
}

}  // namespace ecbench
