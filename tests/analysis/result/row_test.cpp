#include "analysis/result/row.hpp"

#include "tests/support/catch.hpp"

namespace ecbench {
namespace {

template <class Key, class Given>
constexpr bool can_set = requires(Row row, Key key, Given given) { row.set(key, given); };
template <class Key>
constexpr bool can_read =
    requires(Row row, Key key) { row.get(key); } || requires(Row row, Key key) { row.value(key); };

static_assert(can_set<decltype(field::cycles), int> && can_read<decltype(field::cycles)>);
static_assert(can_set<decltype(field::cycles), std::optional<double>>);
static_assert(!can_set<decltype(field::cycles), std::string>);
static_assert(!can_set<decltype(field::cycles), bool>);
static_assert(!can_set<decltype(field::cycles), Value>);
static_assert(!can_set<decltype(field::batch), double>);
static_assert(!can_set<decltype(field::status), const char*>);
static_assert(!can_set<decltype(field::status), Verdict>);
static_assert(!can_set<const char*, int> && !can_read<const char*>);

TEST_CASE("a key reads back what it set, and null otherwise") {
  Row row;
  row.set(field::cycles, 2.5).set(field::batch, 3).set(field::verdict, Verdict::trend_holds);
  row.set(field::reason, {}).put(field::ns, "soon");
  CHECK(row.get(field::cycles) == 2.5);
  CHECK(row.get(field::batch) == 3);
  CHECK(row.get(field::verdict) == Verdict::trend_holds);
  CHECK(row.text(field::verdict) == "trend-holds");
  CHECK((row.has(field::reason) && row.value(field::reason).is_null()));
  CHECK(!row.get(field::ns));
  CHECK(!row.get(field::status));
}

TEST_CASE("the last word of each enum has the last spelling") {
  CHECK(word_spelled<Status>(spellings(Status()).back()) == Status::failed);
  CHECK(word_spelled<RowKind>(spellings(RowKind()).back()) == RowKind::claim);
  CHECK(word_spelled<Verdict>(spellings(Verdict()).back()) == Verdict::no_leak_found);
}

}  // namespace
}  // namespace ecbench
