// What the two ElGamal workloads share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "analysis/workloads/common/protocol.hpp"
#include "core/protocols/elgamal.hpp"

namespace ecbench {

/// A cell's block size, and its blocks in a message. The second throws Unsupported.
std::size_t block_bytes(const Cell& cell);
std::size_t message_blocks(const Cell& cell);

inline constexpr Axis message_axis{.field = field::message_bytes,
                                   .fallback = 100,
                                   .least = 0,
                                   .most = std::size_t{1} << 26,
                                   .help = "Of the ElGamal workloads (default 100)",
                                   .after = "-byte messages",
                                   .always_in_id = true,
                                   .file_key = "message_file"};
inline constexpr Axis block_axis{.field = field::block_bytes,
                                 .fallback = 0,  // the curve's default
                                 .least = 1,
                                 .most = max_field_bits / 8,
                                 .help = "Of the ElGamal workloads",
                                 .after = "-byte blocks",
                                 .shown = block_bytes};

/// The plain texts of an ElGamal cell: its file again and again, or seeded bytes.
class Messages {
 public:
  explicit Messages(const Cell& cell);

  [[nodiscard]] std::span<const std::uint8_t> operator[](std::size_t i) const {
    return std::span(bytes_).subspan(i % (bytes_.size() - length_ + 1), length_);
  }

 private:
  std::size_t length_;
  std::vector<std::uint8_t> bytes_;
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
    Request request{.curve = multiplier_->plan().model.curve,
                    .coordinates = curve_.form->usual_system};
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

class ElGamalWorkload : public Workload {
 public:
  explicit ElGamalWorkload(WorkloadTraits traits) : Workload(std::move(traits)) {
    axes = {message_axis, block_axis};
  }

  [[nodiscard]] Needs needs(const Cell& cell) const override { return {message_blocks(cell)}; }
  [[nodiscard]] Effort effort(const Cell& cell) const override;
  [[nodiscard]] std::size_t multiplications(const Cell& cell) const override {
    return message_blocks(cell);
  }
  [[nodiscard]] Request request(const Cell& cell) const override;
  [[nodiscard]] Plan plan(const Cell& cell) const override;
  void set_blanks(Row& row) const override { row.set(field::blocks, {}); }
  void set_planned(Row& row, const Cell& cell) const override {
    row.set(field::blocks, message_blocks(cell));
  }
};

}  // namespace ecbench
