#include "core/algorithms/algorithm.hpp"
#include "core/base/errors.hpp"
#include "tests/support/catch.hpp"

using namespace ecbench;

TEST_CASE("one declaration gives a parameter its type, help, values and default") {
  enum class Side { left, right };
  const std::vector parameters{
      integer_parameter("w", 2, 4, automatic, "", {{"best"}}), flag_parameter("fast", false, ""),
      choice_parameter("from", {{"left", Side::left}, {"right", Side::right}}, "right", "")};
  CHECK(parameters[0].range() == "2 to 4, best or auto");
  CHECK(parameters[1].range() == "true or false");
  CHECK((parameters[0].values() == std::vector<ParameterValue>{2, 3, 4}));

  Arguments arguments("owner", parameters);
  arguments.parse_list("owner: FAST = on");
  arguments.fill_defaults();
  CHECK(arguments.text() == "owner:w=auto,fast=true,from=right");
  CHECK(arguments.meaning<Side>("from") == Side::right);
  arguments.choose("w", 3);
  arguments.choose("w", 4);
  arguments.set("from", Word{"left"});
  CHECK(arguments.integer("w") == 3);
  CHECK(arguments.meaning<Side>("from") == Side::left);
  CHECK_THROWS_AS(arguments.set("w", 5), InputError);
}

TEST_CASE("every declared value and default is read back from its spelling") {
  for (const Algorithm& algorithm : algorithms()) {
    for (const Parameter& parameter : algorithm.parameters) {
      std::vector<ParameterValue> values = parameter.values();
      values.push_back(parameter.fallback);
      INFO(algorithm.name << " " << parameter.name);
      CHECK(std::ranges::all_of(values, [&](const ParameterValue& value) {
        return parameter.parse(text_of(value)) == value;
      }));
    }
  }
}
