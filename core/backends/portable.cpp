#include "core/backends/backend.hpp"

namespace ecbench {

Backend portable_backend() {
  Backend backend{{"portable", "C++ on 64-bit limbs, for any processor"}};
  backend.routines["prime"] = [](const Modulus& m) { return portable_prime_routines(m.limbs); };
  backend.routines["binary"] = portable_binary_routines;
  return backend;
}

}  // namespace ecbench
