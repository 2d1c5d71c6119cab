#include "analysis/targets/processor.hpp"

namespace ecbench {

static std::string cortex_m4_arithmetic(const Curve& curve, const std::string& backend) {
  const bool binary = curve.field->characteristic == 2;
  if (backend == "portable") return binary ? "PortableBinary" : "PortablePrime";
  if (binary) return {};
  const auto power = [](int exponent) -> Integer { return Integer(1) << exponent; };
  const Integer& p = curve.field->size;
  if (p == power(256) - power(224) + power(192) + power(96) - 1) return "P256";
  if (p == power(256) - power(32) - 977) return "Secp256k1";
  return p == power(255) - 19 ? "P25519" : "AnyPrime";
}

Processor cortex_m4_processor() {
  return {
      {"cortex-m4", "Thumb-2 code in an emulator, with a model of a core that has no wait states"},
      "cortex-m4-model",
      "arm-none-eabi-",
      {"-mcpu=cortex-m4", "-mthumb"},
      "gcc-arm-none-eabi, libstdc++-arm-none-eabi-dev and libnewlib-dev",
      "cortex_m4",
      cortex_m4_arithmetic};
}

}  // namespace ecbench
