#include "analysis/measure/baseline_subject.hpp"

#include <algorithm>
#include <deque>

#include "analysis/baselines/bytes.hpp"
#include "core/base/errors.hpp"
#include "ecbench/plugin.h"

namespace ecbench {
namespace {

std::string text_of(const char* text) { return text != nullptr ? text : ""; }

/// A plug-in's context for one curve and workload.
class OpenPlugin {
 public:
  explicit OpenPlugin(const Cell& cell) : plugin_(cell.baseline->plugin), name_(cell.curve->name) {
    if (plugin_ == nullptr) throw Unsupported(cell.baseline->missing, cell.baseline->name);
    if (!is_multiplication(cell.workload)) {
      throw Unsupported("baselines run only the four multiplication workloads");
    }
    describe(*cell.curve);
    ecbench_notes said{};
    context_ = plugin_->open(&curve_, static_cast<ecbench_workload>(cell.workload), &said);
    if (context_ == nullptr) {
      throw Unsupported(said.reason != nullptr ? said.reason : "it lacks this curve or workload");
    }
    notes = {text_of(said.call), text_of(said.extra_work), said.constant_time != 0};
  }
  OpenPlugin(const OpenPlugin&) = delete;
  OpenPlugin& operator=(const OpenPlugin&) = delete;
  ~OpenPlugin() {
    if (plugin_->close != nullptr) plugin_->close(context_);
  }

  BaselineNotes notes;

 protected:
  const ecbench_plugin* plugin_;
  ecbench_curve curve_{};
  void* context_ = nullptr;

 private:
  void describe(const Curve& curve) {
    const Integer& modulus = curve.field->modulus;
    const auto keep = [&](const Integer& value, std::size_t size) {
      return numbers_.emplace_back(big_endian(value, size)).data();
    };
    curve_.name = name_.c_str();
    curve_.binary = curve.field->characteristic == 2 ? 1 : 0;
    curve_.field_bytes = curve.field_bytes();
    curve_.scalar_bytes = (curve.order_bits + 7) / 8;
    curve_.modulus_bytes = (bit_length(modulus) + 7) / 8;
    curve_.modulus = keep(modulus, curve_.modulus_bytes);
    curve_.a = keep(curve.coefficients[0], curve_.field_bytes);
    curve_.b = keep(curve.coefficients[1], curve_.field_bytes);
    curve_.generator =
        numbers_.emplace_back(point_bytes(curve.generator, curve_.field_bytes)).data();
    curve_.order = keep(curve.n, curve_.scalar_bytes);
    curve_.cofactor = keep(curve.h, curve_.field_bytes);
  }

  std::string name_;
  std::deque<Bytes> numbers_;
};

class BaselineSubject final : public Subject, OpenPlugin {
 public:
  BaselineSubject(const Cell& cell, const Inputs& inputs)
      : OpenPlugin(cell),
        cell_(cell),
        shape_(*info(cell.workload).shape),
        inputs_(inputs),
        out_(2 * curve_.field_bytes) {}

  [[nodiscard]] bool has_set_up() const override {
    return has_fixed_base(shape_) && plugin_->set_up != nullptr;
  }
  void set_up() override {
    if (has_set_up() && plugin_->set_up(context_) != ECBENCH_OK) fault = "its set-up failed";
  }

  void verify() override {
    const auto checks = inputs_.checks(shape_);
    for (const Check& check : *checks) {
      const auto input = load(check.k, check.p, check.l, check.q);
      std::ranges::fill(out_, 0xff);
      const int status =
          input ? plugin_->multiply(context_, input->argument, out_.data()) : ECBENCH_DECLINED;
      if (status == ECBENCH_DECLINED) {
        if (check.edge) continue;
        throw Unsupported("it declines these inputs");
      }
      if (status != ECBENCH_OK || out_ != point_bytes(check.expected, curve_.field_bytes)) {
        fault = status != ECBENCH_OK ? "the call reported an error" : wrong_point(check, shape_);
        return;
      }
    }
  }

  void prepare(std::size_t operations) override {
    const bool two = scalar_count(shape_) == 2;
    for (; pool_.size() < operations && tried_ < inputs_.k.size(); ++tried_) {
      const std::size_t j = tried_ % inputs_.l.size();
      auto input =
          load(inputs_.k[tried_], has_fixed_base(shape_) ? cell_.curve->generator : inputs_.p[j],
               two ? inputs_.l[j] : Scalar{}, two ? inputs_.q[j] : Point{});
      if (input) pool_.push_back(std::move(input));
    }
    if (pool_.empty()) throw Unsupported("it declines these inputs");
  }

  void run(std::size_t /*count*/) override {
    const void* argument = pool_[advance(1, pool_.size())]->argument;
    if (plugin_->multiply(context_, argument, out_.data()) != ECBENCH_OK) {
      fault = "the call failed on an input of the pool";
    }
  }

  [[nodiscard]] std::unique_ptr<Subject> worker(int index, int count) const override {
    auto other = std::make_unique<BaselineSubject>(cell_, inputs_);
    other->set_up();
    other->prepare(pool_.size());
    other->next_ = pool_.size() / count * index;
    return other;
  }

 private:
  struct Loaded {
    Loaded(const BaselineSubject& by, Bytes k_bytes, Bytes p_bytes, Bytes l_bytes, Bytes q_bytes)
        : owner(by),
          k(std::move(k_bytes)),
          p(std::move(p_bytes)),
          l(std::move(l_bytes)),
          q(std::move(q_bytes)) {}
    ~Loaded() {
      if (native != nullptr && owner.plugin_->unload != nullptr) {
        owner.plugin_->unload(owner.context_, native);
      }
    }

    const BaselineSubject& owner;
    Bytes k, p, l, q;
    ecbench_input input{k.data(), p.data(), l.data(), q.data()};
    void* native = nullptr;
    const void* argument = &input;
  };

  /// Null when the plug-in declines the input.
  [[nodiscard]] std::unique_ptr<Loaded> load(const Scalar& k, const Point& p, const Scalar& l,
                                             const Point& q) const {
    auto loaded = std::make_unique<Loaded>(
        *this, big_endian(to_integer(k), curve_.scalar_bytes), point_bytes(p, curve_.field_bytes),
        big_endian(to_integer(l), curve_.scalar_bytes), point_bytes(q, curve_.field_bytes));
    if (plugin_->load == nullptr) return loaded;
    loaded->argument = loaded->native = plugin_->load(context_, &loaded->input);
    return loaded->native != nullptr ? std::move(loaded) : nullptr;
  }

  const Cell& cell_;
  Shape shape_;
  const Inputs& inputs_;
  Bytes out_;
  std::vector<std::unique_ptr<Loaded>> pool_;
  std::size_t tried_ = 0;
};

static_assert(static_cast<int>(Workload::variable_base) == ECBENCH_VARIABLE_BASE &&
              static_cast<int>(Workload::fixed_base) == ECBENCH_FIXED_BASE &&
              static_cast<int>(Workload::double_scalar) == ECBENCH_DOUBLE_SCALAR &&
              static_cast<int>(Workload::fixed_double_scalar) == ECBENCH_FIXED_DOUBLE_SCALAR);

}  // namespace

BaselineNotes baseline_notes(const Cell& cell) { return OpenPlugin(cell).notes; }

std::unique_ptr<Subject> make_baseline_subject(const Cell& cell, const Inputs& inputs) {
  return std::make_unique<BaselineSubject>(cell, inputs);
}

}  // namespace ecbench
