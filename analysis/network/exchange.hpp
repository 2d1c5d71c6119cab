// ElGamal ciphertexts sent through a network that ns-3 simulates.
#pragma once

#include "analysis/measure/inputs.hpp"
#include "analysis/result/row.hpp"

namespace ecbench {

/// Encrypts the cell's messages, sends them, and decrypts what arrives. Adds the times to `row`,
/// which is the cell's benchmark row, or marks it `failed`. Throws Unsupported.
void exchange_messages(Row& row, const Cell& cell, const Inputs& inputs);

/// The network row, from that benchmark row.
Row network_row(const Row& measured, const Cell& cell);

}  // namespace ecbench
