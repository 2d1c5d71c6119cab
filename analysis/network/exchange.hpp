// ElGamal ciphertexts sent through a network that ns-3 simulates.
#pragma once

#include "analysis/result/row.hpp"
#include "analysis/subjects/inputs.hpp"

namespace ecbench {

std::vector<std::string> topologies();

/// Reads a number with `bps`, `kbps`, `Mbps` or `Gbps`. Throws InputError.
std::uint64_t parse_rate(std::string_view text);

/// Encrypts the cell's messages, sends them, and decrypts what arrives. Adds the times to `row`,
/// which is the cell's benchmark row. Throws Unsupported or WrongAnswer.
void exchange_messages(Row& row, const Cell& cell, const Inputs& inputs);

}  // namespace ecbench
