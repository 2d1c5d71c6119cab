// The catalogue of algorithms, and how users name its entries.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/algorithms/method.hpp"
#include "core/recode/recoding.hpp"

namespace ecbench {

struct Algorithm;
class DigitRule;

/// The four multiplication workloads.
enum class Shape { variable_base, fixed_base, double_scalar, fixed_double_scalar };

constexpr bool has_fixed_base(Shape shape) {
  return shape == Shape::fixed_base || shape == Shape::fixed_double_scalar;
}
constexpr int scalar_count(Shape shape) {
  return shape == Shape::double_scalar || shape == Shape::fixed_double_scalar ? 2 : 1;
}

struct Parameter {
  std::string name;
  std::string description;
  std::string range;     ///< for people: "2 to 16", "true or false"
  std::string fallback;  ///< the default; `auto` leaves it to Algorithm::choose
  /// The one spelling of a typed value. Throws InputError.
  std::function<std::string(std::string_view)> canonical;
  bool verbatim = false;  ///< a path: its case and inner spaces are kept
};

/// `words` are further values, such as `best`. A fallback of `auto` is always one of them.
Parameter integer_parameter(std::string name, int least, int most, std::string fallback,
                            std::string description, std::vector<std::string> words = {});
Parameter flag_parameter(std::string name, std::string fallback, std::string description);
Parameter choice_parameter(std::string name, std::vector<std::string> choices, std::string fallback,
                           std::string description);

/// An algorithm with some or all of its parameters, each in canonical spelling.
struct AlgorithmSpec {
  const Algorithm* algorithm = nullptr;  ///< null for `auto`
  std::map<std::string, std::string> values;
  /// For `rule`: the contents of its file, which the caller reads, since core does no I/O.
  std::shared_ptr<const DigitRule> rule;

  [[nodiscard]] bool is_auto() const { return algorithm == nullptr; }
  [[nodiscard]] std::string name() const;
  /// `name:key=value,...` with the parameters that are set, in their declared order.
  [[nodiscard]] std::string text() const;

  /// Checks and stores what a user typed. Throws InputError, also for a key that is already set.
  void set(std::string_view key, std::string_view value);

  [[nodiscard]] const std::string& word(const std::string& key) const { return values.at(key); }
  [[nodiscard]] int integer(const std::string& key) const { return std::stoi(word(key)); }
  [[nodiscard]] bool flag(const std::string& key) const { return word(key) == "true"; }

  /// Settle a parameter that is still `auto`, and leave any other value alone.
  void choose_integer(const std::string& key, int value);
  void choose_flag(const std::string& key, bool value);
};

/// Where an algorithm is to run.
struct Setting {
  const Curve& curve;
  const Group* group = nullptr;  ///< null when only the digits are wanted
  Shape shape = Shape::variable_base;
  std::size_t batch = 1;
};

struct Algorithm {
  std::string name;
  std::string description;
  std::string source;
  /// The workload that it runs when none is named. A two-scalar algorithm has no one-scalar ones.
  Shape made_for = Shape::variable_base;
  std::vector<Parameter> parameters;

  /// Settles the `auto` parameters, and throws Unsupported where the algorithm cannot run.
  std::function<void(AlgorithmSpec&, const Setting&)> choose;
  /// Both take a completed spec.
  std::function<std::unique_ptr<Recoding>(const AlgorithmSpec&, const Setting&)> recoding;
  std::function<std::unique_ptr<Method>(const AlgorithmSpec&, const Context&)> method;

  /// Set where a one-scalar algorithm has its own method for kP + lQ. Others run twice and add.
  bool also_joint = false;
  /// The curve that `recode` and `analyze` assume when the digits depend on one and none is named.
  std::string usual_curve = "P-256";
  /// For an algorithm whose spec decides how many scalars it takes: replaces `made_for`.
  std::function<Shape(const AlgorithmSpec&)> shape_of;
};

/// Every algorithm, without `auto`.
const std::vector<Algorithm>& algorithms();

/// Reads `name` or `name:key=value,...`, in any letter case and with any spaces. Throws InputError.
AlgorithmSpec parse_algorithm(std::string_view text);

/// The workload that `spec` is made for; `variable_base` for `auto`.
Shape made_for(const AlgorithmSpec& spec);

/// `spec`, which is not `auto`, with every parameter settled. Throws Unsupported.
AlgorithmSpec complete(AlgorithmSpec spec, const Setting& setting);

}  // namespace ecbench
