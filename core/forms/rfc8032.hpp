#pragma once

#include "core/curve/compression.hpp"

namespace ecbench {

/// RFC 8032's strings on any twisted Edwards curve, which must outlive the result: y from its least
/// significant byte, with the low bit of x in the last bit.
std::unique_ptr<const Compression> rfc8032_compression(const Curve& curve);

}  // namespace ecbench
