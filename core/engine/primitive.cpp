#include "core/engine/primitive.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/curve/model.hpp"
#include "core/curve/reference.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench {
namespace {

struct FieldEntry {
  const char* name;
  const char* description;
  FieldOperation operation;
  int factor = 0;
  bool chained = false;
};

constexpr FieldEntry field_entries[] = {
    {"mul", "Product of independent operands: throughput", FieldOperation::mul},
    {"sqr", "Square of independent operands: throughput", FieldOperation::sqr},
    {"inv", "Variable-time inversion", FieldOperation::inv},
    {"add", "Sum", FieldOperation::add},
    {"sub", "Difference", FieldOperation::sub},
    {"times2", "Multiple by 2", FieldOperation::times2, 2},
    {"times3", "Multiple by 3", FieldOperation::times3, 3},
    {"times4", "Multiple by 4", FieldOperation::times4, 4},
    {"times8", "Multiple by 8", FieldOperation::times8, 8},
    {"mul-latency", "Product that waits for the one before", FieldOperation::mul, 0, true},
    {"sqr-latency", "Square that waits for the one before", FieldOperation::sqr, 0, true},
};

/// Inversion branches on its operand, so it gets more of them than a predictor can learn. The rest
/// keep operands and results within 4 KiB, where no load is mistaken for a store's address.
std::size_t operand_count(const FieldEntry& entry, std::size_t limbs) {
  return entry.operation == FieldOperation::inv ? 1024 : 4096 / (3 * limbs * sizeof(Limb)) - 1;
}

class FieldPrimitive final : public Primitive {
 public:
  FieldPrimitive(const PrimitiveRequest& request, const FieldEntry& entry)
      : curve_(request.curve),
        entry_(entry),
        limbs_(curve_->limbs),
        count_(operand_count(entry, limbs_)),
        memory_(3 * (count_ + 1) * limbs_),
        a_(memory_.data()),
        b_(a_ + memory_.size() / 3),
        results_(entry.chained ? a_ + limbs_ : b_ + memory_.size() / 3) {
    backend = resolve_backend(*curve_, request.backend);
    group_ = make_group(*curve_, "affine", backend, request.tally);
    Random random(request.seed);
    for (std::size_t i = 0; i < memory_.size(); i += limbs_) {
      const Integer index = to_integer(random.below(to_scalar(curve_->field->size)));
      group_->field().from_integer(&memory_[i], to_field_integer(curve_->field->nth(index)).data());
    }
  }

  void run(std::size_t count) override {
    while (count > 0) {
      const std::size_t now = std::min(count, count_ - next_), at = next_ * limbs_;
      group_->field().apply_each(entry_.operation, results_ + at, &a_[at], &b_[at], now);
      next_ = (next_ + now) % count_;
      count -= now;
    }
  }

  bool verify() override {
    const std::size_t checked = std::min<std::size_t>(count_, 16);
    next_ = 0;
    run(checked);
    for (std::size_t at = 0; at < checked * limbs_; at += limbs_) {
      if (value(results_ + at) != expected(value(&a_[at]), value(&b_[at]))) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] Integer value(const Limb* element) const {
    FieldInteger plain{};
    group_->field().to_integer(plain.data(), element);
    return to_integer(plain);
  }

  [[nodiscard]] Integer expected(const Integer& a, const Integer& b) const {
    switch (entry_.operation) {
      case FieldOperation::mul:
        return curve_->field->mul(a, b);
      case FieldOperation::sqr:
        return curve_->field->mul(a, a);
      case FieldOperation::inv:
        return curve_->field->inv(a);
      case FieldOperation::add:
        return curve_->field->add(a, b);
      case FieldOperation::sub:
        return curve_->field->sub(a, b);
      default:
        break;
    }
    Integer multiple;
    for (int i = 0; i < entry_.factor; ++i) multiple = curve_->field->add(multiple, a);
    return multiple;
  }

  CurvePtr curve_;
  FieldEntry entry_;
  std::size_t limbs_, count_, next_ = 0;
  std::vector<Limb> memory_;
  Limb *a_, *b_, *results_;
  GroupPtr group_;
};

/// The operands of a point operation. r and q start as 2A and 2B, and p is B.
struct Operands {
  const Group& group;
  Accumulator r, q;
  Affine p, out;
};

struct PointEntry {
  const char* name;
  const char* description;
  int of_a, of_b;  ///< the result, as multiples of A and B
  void (*step)(const Operands&);
  bool needs_co_z = false;
  bool on_x_alone = false;  ///< r and the point after it are an XLadder's state
};

constexpr PointEntry point_entries[] = {
    {"double", "2P", 4, 0, [](const Operands& o) { o.group.double_times(o.r, 1); }},
    {"add", "P + Q, both in the coordinate system", 2, 2,
     [](const Operands& o) { o.group.add(o.r, o.q, false); }},
    {"mixed-add", "P + Q for an affine Q", 2, 1,
     [](const Operands& o) { o.group.add(o.r, o.p, false); }},
    {"double-add", "The fused 2P + Q for an affine Q; jacobian only", 4, 1,
     [](const Operands& o) { o.group.co_z()->double_add(o.r, o.p, false); }, true},
    {"triple", "3P for an affine P; jacobian only", 0, 3,
     [](const Operands& o) { o.group.co_z()->triple(o.r, o.p); }, true},
    {"tripling", "3P in the coordinate system", 6, 0,
     [](const Operands& o) { o.group.triple_times(o.r, 1); }},
    {"quintupling", "5P in the coordinate system", 10, 0,
     [](const Operands& o) { o.group.quintuple_times(o.r, 1); }},
    {"ladder-step", "A doubling and an addition on x alone; xz only", 0, 2,
     [](const Operands& o) { o.group.x_only()->step(o.r.limbs, o.p, ~Limb{0}); }, false, true},
    {"normalize", "Conversion to affine coordinates", 2, 0,
     [](const Operands& o) { o.group.normalize({o.out.limbs, 0, 1}, {o.r.limbs, 0, 1}); }},
};

/// Each step works on the result of the one before, as in a multiplication. Normalising leaves its
/// operand alone, so it goes round a pool instead.
class PointPrimitive final : public Primitive {
 public:
  PointPrimitive(const PrimitiveRequest& request, const PointEntry& entry)
      : curve_(request.curve), entry_(entry) {
    coordinates = request.coordinates == "auto" ? curve_->form->usual_system : request.coordinates;
    if (entry.on_x_alone && request.coordinates == "auto") coordinates = "xz";
    curve_ = model_for(curve_, coordinates, request.formulas).curve;
    backend = resolve_backend(*curve_, request.backend);
    const ChosenGroup chosen =
        choose_group(curve_, coordinates, request.formulas, backend, request.tally);
    group_ = chosen.group;
    coordinates = chosen.coordinates;
    interpreted = chosen.interpreted;
    if (entry.on_x_alone != (group_->x_only() != nullptr)) {
      throw Unbuilt("ladder-step is the one operation of xz coordinates, and only they have it");
    }
    if (entry.needs_co_z && group_->co_z() == nullptr) {
      throw Unbuilt(std::string(entry.name) +
                    " needs co-Z arithmetic, which only jacobian coordinates have");
    }
    Random random(request.seed);
    a_ = reference::multiply(*curve_, 1 + random.below(1 << 16) % (curve_->n - 1),
                             curve_->generator);
    b_ = reference::multiply(*curve_, 1 + random.below(1 << 16) % (curve_->n - 1),
                             curve_->generator);
    pool_size_ = entry.name == std::string_view("normalize") ? 1024 : 1;
    memory_.resize((pool_size_ + 4) * group_->accumulator_limbs());
    reset();
  }

  void run(std::size_t count) override {
    Operands now = operands(next_);
    for (std::size_t i = 0; i < count; ++i) {
      entry_.step(now);
      if (pool_size_ > 1) now.r = operands(next_ = (next_ + 1) % pool_size_).r;
    }
  }

  bool verify() override {
    reset();
    run(1);
    const Operands first = operands(0);
    if (entry_.on_x_alone) group_->x_only()->finish(first.r, first.r.limbs, first.p, 0);
    group_->normalize({first.out.limbs, 0, 1}, {first.r.limbs, 0, 1});
    Point result;
    group_->write(result, first.out);
    return result == reference::add(*curve_, reference::multiply(*curve_, entry_.of_a, a_),
                                    reference::multiply(*curve_, entry_.of_b, b_));
  }

 private:
  Operands operands(std::size_t index) {
    const auto slot = [&](std::size_t i) { return &memory_[i * group_->accumulator_limbs()]; };
    return {*group_, {slot(3 + index)}, {slot(0)}, {slot(1)}, {slot(2)}};
  }

  void reset() {
    next_ = 0;
    const Operands first = operands(0);
    for (const auto& [target, point] : {std::pair(first.r, &a_), std::pair(first.q, &b_)}) {
      group_->read(first.p, *point);
      group_->set(target, first.p);
      group_->double_times(target, 1);
    }
    if (entry_.on_x_alone) {
      group_->x_only()->start(first.r.limbs, first.p);
      entry_.step(first);
    }
    for (std::size_t i = 1; i < pool_size_; ++i) {
      group_->set(operands(i).r, operands(i - 1).r);
      group_->double_times(operands(i).r, 1);
    }
  }

  CurvePtr curve_;
  PointEntry entry_;
  GroupPtr group_;
  Point a_, b_;
  std::size_t pool_size_ = 1, next_ = 0;
  std::vector<Limb> memory_;
};

template <class Entries>
std::vector<Described> describe(const Entries& entries) {
  std::vector<Described> listed;
  for (const auto& entry : entries) listed.push_back({entry.name, entry.description});
  return listed;
}

template <class Made, class Entries>
std::unique_ptr<Primitive> make(const PrimitiveRequest& request, const Entries& entries,
                                const std::string& kind) {
  for (const auto& entry : entries) {
    if (entry.name == request.operation) return std::make_unique<Made>(request, entry);
  }
  throw Impossible(request.operation + " is not a " + kind + " operation");
}

}  // namespace

std::vector<Described> field_operations() { return describe(field_entries); }
std::vector<Described> point_operations() { return describe(point_entries); }

std::unique_ptr<Primitive> make_field_primitive(const PrimitiveRequest& request) {
  return make<FieldPrimitive>(request, field_entries, "field");
}

std::unique_ptr<Primitive> make_point_primitive(const PrimitiveRequest& request) {
  return make<PointPrimitive>(request, point_entries, "point");
}

}  // namespace ecbench
