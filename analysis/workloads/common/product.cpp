#include "analysis/workloads/common/product.hpp"

#include <algorithm>

#include "analysis/baselines/open_plugin.hpp"
#include "core/base/errors.hpp"

namespace ecbench {
namespace {

class BaselineProduct final : public Subject, OpenPlugin {
 public:
  BaselineProduct(const Cell& cell, const Inputs& inputs)
      : Subject(cell),
        OpenPlugin(*cell.baseline, *cell.curve, plugin_workload(cell), cell.batch()),
        shape_(*cell.workload->shape),
        inputs_(inputs),
        answers_(2 * curve_.field_bytes, unit_) {
    fold_.emplace(inputs, shape_);
  }

  [[nodiscard]] std::size_t unit() const override { return unit_; }
  [[nodiscard]] std::size_t operations_for(std::size_t samples) const override {
    return (samples + unit_ - 1) / unit_ * unit_;
  }

  [[nodiscard]] bool has_set_up() const override {
    return has_fixed_base(shape_) && plugin_->set_up != nullptr;
  }
  void set_up() override {
    if (has_set_up() && plugin_->set_up(context_) != ECBENCH_OK) fault = "its set-up failed";
  }

  void verify() override {
    const auto checks = inputs_.checks(shape_);
    for (const Check& check : *checks) {
      const auto input = load(check);
      Bytes out(2 * curve_.field_bytes, 0xff);
      const int status =
          input ? plugin_->multiply(context_, input->argument, out.data()) : ECBENCH_DECLINED;
      if (status == ECBENCH_DECLINED) {
        if (check.edge) continue;
        throw Unsupported("it declines these inputs");
      }
      if (status != ECBENCH_OK || out != point_bytes(check.expected, curve_.field_bytes)) {
        fault = status != ECBENCH_OK ? "the call reported an error" : wrong_point(check, shape_);
        return;
      }
    }
    if (!cell_.baseline->path.empty()) verify_further();
  }

  void prepare(std::size_t operations) override {
    for (; pool_.size() < std::max(operations, unit_) && tried_ < inputs_.k.size(); ++tried_) {
      auto input = load(inputs_.product(shape_, tried_));
      if (!input) continue;
      input->number = tried_;
      arguments_.push_back(input->argument);
      pool_.push_back(std::move(input));
    }
    if (pool_.size() < unit_) throw Unsupported("it declines these inputs");
  }

  void run(std::size_t count) override {
    const std::size_t i = advance(count, pool_.size());
    std::uint8_t* out = answers_.place(i, count).data();
    const int status = unit_ > 1 ? code_.multiply_batch(context_, &arguments_[i], count, out)
                                 : plugin_->multiply(context_, arguments_[i], out);
    if (status != ECBENCH_OK) fault = "the call failed on an input of the pool";
  }

  [[nodiscard]] std::unique_ptr<Subject> worker(int index, int count) const override {
    auto other = std::make_unique<BaselineProduct>(cell_, inputs_);
    other->set_up();
    other->prepare(pool_.size());
    other->next_ = pool_.size() / count * index;
    return other;
  }

 private:
  /// A short timing reaches few inputs of a slow plug-in, too few to meet a rare fault.
  void verify_further() {
    constexpr std::size_t most_inputs = 2048;
    constexpr double most_seconds = 2;
    const double end = now() + most_seconds;
    rewind();
    for (std::size_t done = 0; done < std::min(most_inputs, inputs_.l.size()) && now() < end;
         done += unit_) {
      prepare(done + unit_);
      keep(unit_);
      run(unit_);
    }
    conclude();
  }

  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }

  void drain_answers(std::size_t room) override {
    const std::size_t size = curve_.field_bytes;
    answers_.drain(room, [&](std::size_t i, std::span<std::uint8_t> xy) {
      fold_->add(pool_[i]->number, {to_field_integer(from_big_endian(xy.data(), size)),
                                    to_field_integer(from_big_endian(&xy[size], size))});
    });
  }

  struct Loaded {
    Loaded(const BaselineProduct& by, Bytes k_bytes, Bytes p_bytes, Bytes l_bytes, Bytes q_bytes)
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

    const BaselineProduct& owner;
    Bytes k, p, l, q;
    ecbench_input input{k.data(), p.data(), l.data(), q.data()};
    std::size_t number = 0;  ///< in the group's inputs
    void* native = nullptr;
    const void* argument = &input;
  };

  /// Null when the plug-in declines the input.
  [[nodiscard]] std::unique_ptr<Loaded> load(const Check& terms) const {
    auto loaded =
        std::make_unique<Loaded>(*this, big_endian(to_integer(terms.k), curve_.scalar_bytes),
                                 point_bytes(terms.p, curve_.field_bytes),
                                 big_endian(to_integer(terms.l), curve_.scalar_bytes),
                                 point_bytes(terms.q, curve_.field_bytes));
    if (plugin_->load == nullptr) return loaded;
    loaded->argument = loaded->native = plugin_->load(context_, &loaded->input);
    return loaded->native != nullptr ? std::move(loaded) : nullptr;
  }

  Shape shape_;
  const Inputs& inputs_;
  Answers<std::uint8_t> answers_;
  std::vector<std::unique_ptr<Loaded>> pool_;
  std::vector<const void*> arguments_;  ///< of `pool_`
  std::size_t tried_ = 0;
};

}  // namespace

std::unique_ptr<Subject> ProductWorkload::subject(const Cell& cell, const Inputs& inputs,
                                                  Tally* tally) const {
  if (cell.baseline) return std::make_unique<BaselineProduct>(cell, inputs);
  auto multiplier = std::make_unique<Multiplier>(request(cell), tally);
  const std::size_t unit = std::min(needs(cell).run, multiplier->plan().together);
  return std::make_unique<Multiplication>(cell, std::move(multiplier), *shape, unit, inputs);
}

}  // namespace ecbench
