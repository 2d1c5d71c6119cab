#include "analysis/workloads/common/elgamal.hpp"

#include "core/base/errors.hpp"
#include "core/kernel/base/random.hpp"

namespace ecbench {

std::size_t block_bytes(const Cell& cell) {
  return cell.at(block_axis) != 0 ? cell.at(block_axis) : default_block_bytes(*cell.curve);
}

std::size_t message_blocks(const Cell& cell) {
  return block_count(*cell.curve, cell.at(message_axis), block_bytes(cell));
}

Messages::Messages(const Cell& cell) : length_(cell.at(message_axis)) {
  if (cell.file) {
    bytes_.assign(cell.file->begin(), cell.file->end());
    return;
  }
  // Message i is a window at offset i.
  constexpr std::size_t offsets = 4096;
  Random random(cell.options->seed, message_stream);
  bytes_.resize(length_ + offsets);
  for (std::uint8_t& byte : bytes_) byte = static_cast<std::uint8_t>(random.next());
}

Effort ElGamalWorkload::effort(const Cell& cell) const {
  const std::size_t block = cell.at(block_axis) != 0 ? cell.at(block_axis) : 12;
  return {.steps = 1 + static_cast<double>(cell.at(message_axis)) / static_cast<double>(block)};
}

Request ElGamalWorkload::request(const Cell& cell) const {
  Request asked = Workload::request(cell);
  if (message_blocks(cell) * (2 * sizeof(Point) + 2 * sizeof(Scalar)) > asked.memory_limit) {
    throw OverLimit("the ciphertext is over the memory limit");
  }
  return asked;
}

Plan ElGamalWorkload::plan(const Cell& cell) const {
  Plan planned = Workload::plan(cell);
  // Mapping a block to a point, and adding that point, take variable time.
  planned.constant_time = false;
  return planned;
}

}  // namespace ecbench
