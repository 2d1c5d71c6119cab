// A user's own algorithm, as a program that gives digits or a chain (docs/scripts.md).
#include <fmt/format.h>

#include <set>

#include "core/algorithms/digit_table.hpp"
#include "core/base/errors.hpp"
#include "core/kernel/methods/moves.hpp"
#include "core/recode/plan/point_box.hpp"
#include "core/recode/script/point_moves.hpp"
#include "core/recode/script/script_recoding.hpp"
#include "core/recode/script/x_moves.hpp"

namespace ecbench {
namespace {

/// A script on one curve and group, and what its answers to some samples say that it needs.
class ScriptAtWork {
 public:
  ScriptAtWork(const AlgorithmSpec& spec, const Curve& curve, const Group& group, Shape shape)
      : spec_(spec),
        script_(dynamic_cast<const UserScript&>(*spec.rule)),
        group_(group),
        shape_(shape),
        // On x alone a point may be outside the subgroup, or on the twist.
        terms_{curve.n, shape.x_alone},
        bits_(shape.x_alone ? curve.field_bits : curve.order_bits),
        samples_(script_.samples(curve.n, terms_)) {}

  /// P, Q for two scalars, and every column of the samples.
  [[nodiscard]] std::vector<Column> points() const {
    std::set<Column> found = {{1, 0}};
    if (script_.scalars() == 2) found.insert({0, 1});
    for (const ScriptList& listing : samples_) {
      for (const ScriptList::Digit& digit : listing.digits) found.insert(positive(digit.column));
    }
    found.erase(Column{});
    return {found.begin(), found.end()};
  }

  [[nodiscard]] std::shared_ptr<Scheduler> scheduler() const {
    if (group_.x_only() != nullptr) return x_scheduler();
    const std::vector<Column> held = table().held();
    std::string key;
    for (const Column point : held) key += fmt::format("{},{} ", point.x, point.y);
    return shared(key, group_.accumulator_limbs(), [&](std::vector<MoveList>& lists) {
      auto made = std::make_shared<PointScheduler>(script_, terms_, bits_, held);
      for (const ScriptList& listing : samples_) lists.push_back(made->moves_of(listing));
      return made;
    });
  }

  [[nodiscard]] Method* method(const Context& context) const {
    const std::shared_ptr<Scheduler> own = scheduler();
    const MoveSizes sizes{static_cast<std::uint32_t>(own->registers),
                          static_cast<std::uint32_t>(own->usual_bytes)};
    if (group_.x_only() != nullptr) return context.make<DifferentialChain>(bits_, sizes);
    const bool by_digits = std::ranges::none_of(samples_, &ScriptList::is_chain);
    return table().method<MoveMethod>(
        context.arena, [&]<class M>(std::type_identity<M>, const auto& plan) {
          return context.make<M>(plan, sizes, spec_.flag("fused"), by_digits);
        });
  }

 private:
  [[nodiscard]] DigitTable table() const {
    return {points(), script_.scalars(), spec_, shape_, true};
  }

  [[nodiscard]] std::shared_ptr<Scheduler> x_scheduler() const {
    if (script_.scalars() == 2)
      throw Unbuilt("xz coordinates run the chain of one scalar, and not of two");
    if (group_.x_only()->differential() == nullptr)
      throw Unbuilt("a chain in xz coordinates takes no choice of formulas");
    const std::size_t pair_limbs = DifferentialSteps::pair_elements * group_.element_limbs();
    return shared("xz", pair_limbs, [&](std::vector<MoveList>& lists) {
      auto made = std::make_shared<XScheduler>(script_, terms_, bits_, !shape_.x_alone);
      std::vector<Scalar> scalars;
      for (const ScriptList& listing : samples_)
        scalars.push_back(to_scalar(modulo(listing.result()[0], terms_.order)));
      lists = made->compile(scalars);
      return made;
    });
  }

  /// `make` also gives the samples' lists, the largest of which sizes the method.
  std::shared_ptr<Scheduler> shared(const std::string& kind, std::size_t register_limbs,
                                    const auto& make) const {
    const std::string key =
        fmt::format("{} {} {} {}", terms_.order.get_str(), terms_.exact, register_limbs, kind);
    return script_.scheduler(key, [&] {
      std::vector<MoveList> lists;
      const std::shared_ptr<Scheduler> made = make(lists);
      made->register_limbs = register_limbs;
      for (const MoveList& list : lists) {
        made->registers = std::max(made->registers, list.registers);
        made->usual_bytes = std::max(made->usual_bytes, list.limbs.size() * sizeof(Limb));
      }
      return made;
    });
  }

  const AlgorithmSpec& spec_;
  const UserScript& script_;
  const Group& group_;
  Shape shape_;
  ScriptTerms terms_;
  int bits_;
  const std::vector<ScriptList>& samples_;
};

void choose_script(AlgorithmSpec& spec, const Setting& setting) {
  if (!spec.rule) throw Impossible("script needs its file, as in script:file=PATH");

  if (setting.group != nullptr) {
    const std::vector<Column> points =
        ScriptAtWork(spec, setting.curve, *setting.group, setting.shape).points();
    if (!DigitTable::suits_co_z(points, spec.rule->scalars())) spec.choose("coz", false);
  }
  choose_window_table(spec, setting);
}

}  // namespace

Algorithm script_algorithm() {
  return {.name = "script",
          .description =
              "Your own digits or addition chain, from a Python function, a program or a C "
              "function; other parameters go to it",
          .source = "docs/scripts.md",
          .parameters = with_window_table({{"file", "a .py file, an executable or a .so",
                                            Parameter::Type::path, Word{"none"}}}),
          .choose = choose_script,
          .recoding =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                const bool has_curve = !setting.curve_is_assumed;
                return script_recoding(
                    std::dynamic_pointer_cast<const UserScript>(spec.rule),
                    {has_curve ? setting.curve.n : 0, !has_curve || setting.shape.x_alone});
              },
          .method =
              [](const AlgorithmSpec& spec, const Curve& curve, const Context& context) {
                return ScriptAtWork(spec, curve, context.group, context.shape).method(context);
              },
          .shape_of = shape_of_rule,
          .scheduler =
              [](const AlgorithmSpec& spec, const Setting& setting) {
                return ScriptAtWork(spec, setting.curve, *setting.group, setting.shape).scheduler();
              },
          .takes_any_parameter = true,
          .may_run_on_x_alone = true};
}

}  // namespace ecbench
