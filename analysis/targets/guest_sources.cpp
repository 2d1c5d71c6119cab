#include "analysis/targets/guest_sources.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/backends/backends.hpp"
#include "core/base/errors.hpp"
#include "core/base/heap_arena.hpp"
#include "core/engine/multiplier.hpp"
#include "core/kernel/formulas/law.hpp"

namespace ecbench {
namespace {

/// From `... [with T = NAME; ...]`, or clang's `... [T = NAME]`.
std::string spelled(std::string_view type) {
  const std::size_t start = type.find("T = ");
  if (start == std::string_view::npos) return std::string(type);
  const std::size_t end = std::min(type.find(';', start), type.rfind(']'));
  return std::string(type.substr(start + 4, end - start - 4));
}

/// Writes C++ that does again what it is told of.
class SourceTranscript final : public Transcript {
 public:
  /// For what is there before any method.
  void name(Type type, const void* object, const std::string& expression) {
    objects_[object] = {type, expression};
  }
  /// The expression of the latest value or function.
  std::string take() { return std::exchange(open_.back().values, {}).back(); }
  [[nodiscard]] const std::string& constants() const { return constants_; }

  void open(Type type) override { open_.push_back({type}); }

  void close() override {
    const Open closed = pop();
    add(fmt::format("{}{{{}}}", spelled(closed.type), fmt::join(closed.values, ", ")));
  }

  void made(Type type, const void* object) override {
    const Open closed = pop();
    const std::string variable = fmt::format("made{}", made_++);
    open_.back().statements += fmt::format("  auto* const {} = arena.make<{}>({});\n", variable,
                                           spelled(type), fmt::join(closed.values, ", "));
    name(type, object, '*' + variable);
  }

  void copied(const void* first, std::size_t bytes) override {
    if (bytes > 0)
      blocks_[static_cast<const unsigned char*>(first)] = {define(first, bytes), bytes};
  }

  void number(Type type, std::int64_t value) override {
    add(type != nullptr ? fmt::format("static_cast<{}>({})", spelled(type), value)
                        : fmt::format("Number{{{:#x}}}", static_cast<std::uint64_t>(value)));
  }

  void bytes(Type type, const void* first, std::size_t count) override {
    if (count == 0) return add("Constants{}");
    add(fmt::format("Constants{{{}, {}}}", define(first, count), count) +
        (type != nullptr ? fmt::format(".as<{}>()", spelled(type)) : ""));
  }

  void address(const void* first, std::size_t bytes) override {
    if (first == nullptr) return add("nullptr");
    if (objects_.contains(first)) return add('&' + objects_.at(first).expression);
    const std::string place = in_constants(first);
    if (place.empty()) refuse("a pointer to memory outside the arena");
    add(fmt::format("Constants{{{}, {}}}", place, bytes));
  }

  bool reference(Type type, const void* object) override {
    const auto found = objects_.find(object);
    // An object shares its address with its first member.
    if (found == objects_.end() ||
        (type != nullptr && std::string_view(type) != found->second.type)) {
      return false;
    }
    add(found->second.expression);
    return true;
  }

  [[noreturn]] void refuse(Type type) override {
    throw Unbuilt("its method is made from " + spelled(type) + ", which only the host can use");
  }

  void open_function() override { open(nullptr); }

  void close_function(const void* result) override {
    const Open closed = pop();
    add(fmt::format("[&] {{\n{}  return &{};\n}}", closed.statements,
                    objects_.at(result).expression));
  }

 private:
  /// A list of values, or a function.
  struct Open {
    Type type;
    std::vector<std::string> values;
    std::string statements;
  };
  struct Object {
    Type type;
    std::string expression;
  };
  struct Block {
    std::string name;
    std::size_t bytes;
  };

  void add(std::string value) { open_.back().values.push_back(std::move(value)); }

  Open pop() {
    Open top = std::move(open_.back());
    open_.pop_back();
    return top;
  }

  std::string define(const void* first, std::size_t count) {
    std::string array = fmt::format("bytes{}", arrays_++);
    constants_ +=
        fmt::format("alignas(8) constexpr unsigned char {}[] = {{{}}};\n", array,
                    fmt::join(std::span(static_cast<const unsigned char*>(first), count), ","));
    return array;
  }

  /// Empty for any other address.
  [[nodiscard]] std::string in_constants(const void* address) const {
    const auto* const byte = static_cast<const unsigned char*>(address);
    const auto above = blocks_.upper_bound(byte);
    if (above == blocks_.begin()) return {};
    const auto& [first, block] = *std::prev(above);
    if (std::greater_equal()(byte, first + block.bytes)) return {};
    return fmt::format("{} + {}", block.name, byte - first);
  }

  std::vector<Open> open_{1};
  std::map<const void*, Object> objects_;
  std::map<const unsigned char*, Block> blocks_;
  std::string constants_;
  int made_ = 0, arrays_ = 0;
};

/// Defines the function `maker`, which makes the group of one compiled system.
std::string group_source(const Processor& processor, const Plan& plan, const std::string& system,
                         const std::string& maker) {
  const Curve& curve = *plan.model.curve;
  const auto [folder, type] = curve.form->group_source(curve, system);
  return fmt::format(R"(#include "core/asm/{0}/fields.hpp"
using Chosen = ecbench::{0}::{1};
using F = ecbench::Field<Chosen>;
template <>
inline constexpr bool ecbench::runs_programs<F> = {2};
namespace ecbench::guest {{
const Group& {3}(const CurveConstants& curve) {{
  using namespace ecbench::{4};
  using G = {5};
  alignas(G) [[gnu::section(".group_object")]] static unsigned char memory[sizeof(G)];
  return *new (memory) G(curve, Chosen::routines(curve.modulus), nullptr);
}}
}}
)",
                     processor.folder, processor.arithmetic(curve, plan.backend), plan.interpreted,
                     maker, folder, type);
}

}  // namespace

std::vector<std::string> guest_sources(const Processor& processor, const Workplace& place) {
  using transcription::name_of;
  const Plan& plan = place.plan;
  const Curve& curve = *plan.model.curve;
  SourceTranscript out;
  CurveConstants constants = constants_of(curve);
  constants.modulus.limbs = guest_limbs(curve.field_bits);
  transcription::note(out, constants);
  const std::string curve_text = out.take();
  transcription::note(out, curve.order);
  const std::string order_text = out.take();

  HeapArena arena(Arena::Mode::counting);
  out.name(name_of<Arena>(), &arena, "arena");
  out.name(name_of<Scalar>(), &curve.order, "order");
  arena.transcribe(&out);
  out.open_function();

  std::vector<std::string> sources;
  std::string groups;
  const auto compiled = [&](const std::string& system) {
    const std::string name = fmt::format("group{}", sources.size());
    sources.push_back(group_source(processor, plan, system, "make_" + name));
    groups += fmt::format("  GroupMaker make_{0};\n  const Group& {0} = make_{0}(curve);\n", name);
    GroupPtr group = make_group(curve, system, "portable");
    out.name(name_of<Group>(), group.get(), name);
    return group;
  };
  const GroupSupply source{.compiled = compiled,
                           .layout = packed_layout(constants.modulus.limbs, guest_limb_bytes),
                           .arena = &arena};
  const GroupPtr group =
      choose_group(plan.model.curve, plan.coordinates, plan.formulas, source).group;
  const Context context = place.context(*group, arena);
  Method& method = *place.make_method(context);
  out.close_function(arena.make<Driver>(context, method));

  sources.push_back(fmt::format(R"(namespace ecbench::guest {{
{}constexpr CurveConstants curve = {};
constexpr Scalar order = {};
Driver* make_driver(Arena& arena) {{
{}  return {}();
}}
}}
)",
                                out.constants(), curve_text, order_text, groups, out.take()));
  return sources;
}

}  // namespace ecbench
