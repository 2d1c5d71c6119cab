// ECDH, ECDSA verification and ElGamal as subjects.
#pragma once

#include <cstdint>
#include <span>

#include "analysis/measure/subject.hpp"

namespace ecbench {

std::unique_ptr<Subject> make_protocol_subject(const Cell& cell, const Inputs& inputs,
                                               Tally* tally);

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

}  // namespace ecbench
