// The catalogue of algorithms, and how users name its entries.
#pragma once

#include <memory>

#include "core/base/parameter.hpp"
#include "core/curve/curve.hpp"
#include "core/kernel/methods/method.hpp"
#include "core/recode/plan/rule.hpp"
#include "core/recode/views/recoding.hpp"

namespace ecbench {

struct Algorithm;

/// An algorithm, or `auto`, with some or all of its parameters.
struct AlgorithmSpec : Arguments {
  AlgorithmSpec();
  AlgorithmSpec(const Algorithm& entry);

  [[nodiscard]] bool is_auto() const { return algorithm == nullptr; }

  const Algorithm* algorithm = nullptr;
  /// For `rule`: the contents of its file, which the caller reads, since core does no I/O.
  std::shared_ptr<const Rule> rule;
};

/// Where an algorithm is to run.
struct Setting {
  const Curve& curve;
  const Group* group = nullptr;  ///< null when only the digits are wanted
  Shape shape = Shape::variable_base;
  std::size_t batch = 1;
  bool on_host = true;  ///< otherwise on a microcontroller

  /// Of a table's affine point; without a group, of x and y.
  [[nodiscard]] std::size_t entry_bytes() const {
    return (group != nullptr ? group->affine_limbs() : 2 * curve.limbs) * sizeof(Limb);
  }
};

inline constexpr std::size_t any_number = SIZE_MAX;

struct Algorithm {
  std::string name;
  std::string description;
  std::string source;
  /// The sum that it runs when no workload is named. It runs none of fewer terms.
  Shape made_for = Shape::variable_base;
  std::vector<Parameter> parameters;

  /// Settles the `auto` parameters, and throws Unsupported where the algorithm cannot run.
  std::function<void(AlgorithmSpec&, const Setting&)> choose;
  /// This and `method` take a completed spec.
  std::function<std::unique_ptr<Recoding>(const AlgorithmSpec&, const Setting&)> recoding;
  /// Makes the method, and all that it reads, in the context's arena.
  std::function<Method*(const AlgorithmSpec&, const Curve&, const Context&)> method;

  /// The most terms that its method takes, where that is more than it is made for. A method of one
  /// term runs a longer sum term by term.
  std::size_t most_terms = 1;
  /// Whether it doubles so seldom that `auto` should pick coordinates by their additions.
  bool mostly_adds = false;
  /// Whether its method also works on a group that is only an XLadder.
  bool runs_on_x_alone = false;
  /// The curve that `recode` and `analyze` assume when the digits depend on one and none is named.
  std::string usual_curve = "P-256";
  /// For an algorithm whose spec decides how many scalars it takes: replaces `made_for`.
  std::function<Shape(const AlgorithmSpec&)> shape_of;

  /// For one that is nothing but a SumOfParts: the specs of its leading terms, and of the rest.
  std::function<std::pair<AlgorithmSpec, AlgorithmSpec>(const AlgorithmSpec&, const Setting&)>
      parts;

  [[nodiscard]] bool needs_file() const {
    return std::ranges::count(parameters, Parameter::Type::path, &Parameter::type) > 0;
  }
};

/// Every algorithm, without `auto`.
const std::vector<Algorithm>& algorithms();

/// Reads `name` or `name:key=value,...`, in any letter case and with any spaces. Throws InputError.
AlgorithmSpec parse_algorithm(std::string_view text);

/// The same from code. Throws InputError for a number out of range.
AlgorithmSpec algorithm_with(
    std::string_view name, const std::vector<std::pair<std::string, ParameterValue>>& values = {});

/// The sum that `spec` is made for; `variable_base` for `auto`.
Shape made_for(const AlgorithmSpec& spec);

/// `spec`, which is not `auto`, with every parameter settled. Throws Unsupported.
AlgorithmSpec complete(AlgorithmSpec spec, const Setting& setting);

}  // namespace ecbench
