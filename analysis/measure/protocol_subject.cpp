#include "analysis/measure/protocol_subject.hpp"

#include <algorithm>

#include "core/kernel/base/random.hpp"
#include "core/protocols/ecdh.hpp"
#include "core/protocols/elgamal.hpp"

namespace ecbench {
namespace {

/// A protocol step on the cell's algorithm.
class Protocol : public Subject {
 public:
  Protocol(const Cell& cell, const Inputs& inputs, Tally* tally)
      : Subject(cell),
        curve_(*cell.curve),
        inputs_(inputs),
        multiplier_(std::make_unique<Multiplier>(request_for(cell), tally)) {}

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override {
    return {multiplier_.get()};
  }

 protected:
  const Curve& curve_;
  const Inputs& inputs_;
  std::unique_ptr<Multiplier> multiplier_;
};

class KeyAgreement final : public Protocol {
 public:
  KeyAgreement(const Cell& cell, const Inputs& inputs, Tally* tally)
      : Protocol(cell, inputs, tally) {
    fold_.emplace(inputs, Shape::variable_base);
  }

  void verify() override {
    fault = check_multiplier(*multiplier_, Shape::variable_base, inputs_);
    const auto checks = inputs_.checks(Shape::variable_base);
    for (const Check& check : *checks) {
      FieldInteger shared{};
      const bool finite = ecdh(shared, *multiplier_, check.k, check.p);
      const bool right = finite != check.expected.is_infinity() && shared == check.expected.x;
      if (!right && fault.empty()) fault = wrong_point(check, Shape::variable_base);
    }
  }

  void run(std::size_t /*count*/) override {
    const std::size_t i = advance(1, inputs_.p.size());
    ecdh(answers_.place(i)[0], *multiplier_, inputs_.k[i], inputs_.p.slice(i, 1));
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    return multiplier_->weight(inputs_.k[index]);
  }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }

  /// A sum needs y, so the product is made again, and takes the x that was timed.
  void drain_answers(std::size_t room) override {
    answers_.drain(room, [&](std::size_t i, std::span<FieldInteger> shared) {
      const std::uint64_t print = fingerprint(i, std::as_bytes(shared));
      if (inputs_.proven.contains(print)) return;
      Point product;
      multiplier_->multiply(product, {inputs_.k[i], inputs_.p.slice(i, 1)});
      product.x = shared[0];
      fold_->add(i, product, print);
    });
  }

  Answers<FieldInteger> answers_{1, 1};
};

class Verification final : public Protocol {
 public:
  using Protocol::Protocol;

  [[nodiscard]] bool has_set_up() const override { return true; }
  void set_up() override { multiplier_->set_up(curve_.generator); }

  void verify() override {
    fault = check_multiplier(*multiplier_, Shape::fixed_double_scalar, inputs_);
    if (fault.empty()) run_from_start(Inputs::checked);
    // In a tiny group a signature holds for another digest by chance.
    const SignedDigest& first = inputs_.signatures.front();
    const Scalar other = curve_.reduce(to_integer(first.digest) + 1);
    if (curve_.order_bits > 64 && ecdsa_verify(*multiplier_, first.key, other, first.signature)) {
      fault = "a bad signature was accepted";
    }
  }

  void run(std::size_t /*count*/) override {
    const SignedDigest& input = inputs_.signatures[advance(1, inputs_.signatures.size())];
    if (!ecdsa_verify(*multiplier_, input.key, input.digest, input.signature)) {
      fault = "a good signature was refused";
    }
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    const SignedDigest& input = inputs_.signatures[index % inputs_.signatures.size()];
    return multiplier_->weight(ecdsa_scalars(curve_, input.digest, input.signature));
  }
};

/// One message is an operation, and each of its blocks is an input.
class ElGamal : public Protocol {
 public:
  ElGamal(const Cell& cell, const Inputs& inputs, Tally* tally)
      : Protocol(cell, inputs, tally),
        messages_(cell),
        block_bytes_(block_bytes(cell)),
        blocks_(message_blocks(cell)),
        run_(std::max<std::size_t>(blocks_, 1)) {}

  [[nodiscard]] std::size_t operations_for(std::size_t samples) const override {
    return (samples + run_ - 1) / run_;
  }

 protected:
  [[nodiscard]] ScalarsIn nonces(std::size_t message) const {
    return inputs_.k.slice(message % (inputs_.k.size() / run_) * run_, blocks_);
  }

  [[nodiscard]] Ciphertext halves(const PointsOut& points) const {
    return {points.slice(0, blocks_), points.slice(blocks_, blocks_)};
  }

  /// For the other end of the exchange, which is not timed.
  [[nodiscard]] Request other_end(Shape shape) const {
    Request request{cell_.curve};
    request.shape = shape;
    request.uses = run_;
    return request;
  }

  void compare_plain(std::size_t message, std::span<const std::uint8_t> plain) {
    if (fault.empty() && !std::ranges::equal(plain, messages_[message])) {
      fault = "the decrypted message differs from the one sent";
    }
  }

  Messages messages_;
  std::size_t block_bytes_;
  std::size_t blocks_;
  std::size_t run_;
};

class Encryption final : public ElGamal {
 public:
  Encryption(const Cell& cell, const Inputs& inputs, Tally* tally)
      : ElGamal(cell, inputs, tally),
        key_(std::make_unique<Multiplier>(request_for(cell), tally)),
        answers_(2 * blocks_, 1) {}

  [[nodiscard]] bool has_set_up() const override { return true; }
  void set_up() override {
    multiplier_->set_up(curve_.generator);
    key_->set_up(inputs_.q.slice(0, 1));
  }

  void verify() override {
    fault = check_multiplier(*multiplier_, Shape::fixed_base, inputs_);
    run_from_start(1);
    conclude();
  }

  void run(std::size_t /*count*/) override {
    const std::size_t i = advance(1, inputs_.k.size() / run_);
    elgamal_encrypt(*multiplier_, *key_, messages_[i], block_bytes_, nonces(i),
                    halves(answers_.place(i)));
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    Weight sum;
    for (std::size_t i = 0; i < blocks_; ++i) {
      sum.additions += 2 * key_->weight(nonces(index)[i]).additions;
    }
    return sum;
  }

  [[nodiscard]] std::vector<Multiplier*> multipliers() const override {
    return {multiplier_.get(), key_.get()};
  }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }

  void drain_answers(std::size_t room) override {
    answers_.drain(room, [&](std::size_t i, std::span<Point> points) {
      const std::uint64_t print = fingerprint(i, std::as_bytes(points));
      if (inputs_.proven.contains(print)) return;
      if (!receiver_) receiver_.emplace(other_end(Shape::variable_base));
      std::vector<std::uint8_t> plain(cell_.message_bytes);
      elgamal_decrypt(*receiver_, inputs_.secret(0), halves(points), block_bytes_, plain);
      compare_plain(i, plain);
      if (fault.empty()) inputs_.proven.insert(print);
    });
  }

  std::unique_ptr<Multiplier> key_;
  std::optional<Multiplier> receiver_;
  Answers<Point> answers_;
};

/// Each message has a key of its own, so that no branch is learnt from one to the next.
class Decryption final : public ElGamal {
 public:
  using ElGamal::ElGamal;

  void verify() override {
    fault = check_multiplier(*multiplier_, Shape::variable_base, inputs_);
    run_from_start(1);
    conclude();
  }

  void prepare(std::size_t operations) override {
    const std::size_t wanted = std::min(operations, operations_for(inputs_.q.size()));
    if (received_.size() >= wanted) return;
    Multiplier generator(other_end(Shape::fixed_base)), key(other_end(Shape::fixed_base));
    generator.set_up(curve_.generator);
    for (std::size_t i = received_.size(); i < wanted; ++i) {
      received_.push_back({inputs_.secret(i), PackedPoints(curve_.limbs, 2 * blocks_)});
      key.set_up(inputs_.q.slice(i, 1));
      elgamal_encrypt(generator, key, messages_[i], block_bytes_, nonces(i),
                      halves(received_[i].points));
    }
  }

  void run(std::size_t /*count*/) override {
    const std::size_t i = advance(1, received_.size());
    elgamal_decrypt(*multiplier_, received_[i].secret, halves(received_[i].points), block_bytes_,
                    answers_.place(i));
  }

  [[nodiscard]] std::optional<Weight> weight(std::size_t index) const override {
    return Weight{multiplier_->weight(inputs_.secret(index)).additions * static_cast<int>(blocks_)};
  }

 private:
  [[nodiscard]] std::size_t answer_bytes() const override { return answers_.bytes_each(); }
  void drain_answers(std::size_t room) override {
    answers_.drain(room, [&](std::size_t i, auto plain) { compare_plain(i, plain); });
  }

  struct Received {
    Scalar secret;
    PackedPoints points;
  };
  std::vector<Received> received_;
  Answers<std::uint8_t> answers_{cell_.message_bytes, 1};
};

}  // namespace

Messages::Messages(const Cell& cell) : length_(cell.message_bytes) {
  if (cell.message) {
    bytes_.assign(cell.message->begin(), cell.message->end());
    return;
  }
  // Message i is a window at offset i.
  constexpr std::size_t offsets = 4096;
  Random random(cell.options->seed, message_stream);
  bytes_.resize(length_ + offsets);
  for (std::uint8_t& byte : bytes_) byte = static_cast<std::uint8_t>(random.next());
}

std::unique_ptr<Subject> make_protocol_subject(const Cell& cell, const Inputs& inputs,
                                               Tally* tally) {
  switch (cell.workload) {
    case Workload::ecdh:
      return std::make_unique<KeyAgreement>(cell, inputs, tally);
    case Workload::ecdsa_verify:
      return std::make_unique<Verification>(cell, inputs, tally);
    case Workload::elgamal_encrypt:
      return std::make_unique<Encryption>(cell, inputs, tally);
    default:
      return std::make_unique<Decryption>(cell, inputs, tally);
  }
}

}  // namespace ecbench
