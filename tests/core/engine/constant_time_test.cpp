// Under valgrind's memcheck, a branch or an address that depends on an undefined value is an error.
// These cases mark the scalar undefined. They are hidden, and CTest runs them under valgrind.
#if __has_include(<valgrind/memcheck.h>)

#include <valgrind/memcheck.h>

#include <cstdlib>

#include "core/base/cpu.hpp"
#include "core/kernel/base/random.hpp"
#include "core/protocols/ecdh.hpp"
#include "core/protocols/ecdsa.hpp"
#include "core/protocols/rfc7748.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

/// How often the multiplication of a secret scalar made memcheck complain.
unsigned leaks(Multiplier& multiplier, Shape shape) {
  const Curve& curve = multiplier.curve();
  Scalar k = Random(1).below(curve.order);
  const unsigned before = VALGRIND_COUNT_ERRORS;
  VALGRIND_MAKE_MEM_UNDEFINED(&k, sizeof k);
  FieldInteger shared;
  if (shape == Shape::x_only) {
    shared = test::x_function(multiplier, k, to_scalar(curve.gx));
  } else if (shape == Shape::variable_base) {
    ecdh(shared, multiplier, k, curve.generator);  // the multiplication, and the protocol around it
  } else {
    static_cast<void>(EcdsaSigner(multiplier).sign(k, Scalar{{1}}, k));
  }
  return VALGRIND_COUNT_ERRORS - before;
}

/// Valgrind hides ADX from cpuid, so CTest passes on what the host has.
void restore_adx() {
  CpuFeatures features = cpu_features();
  features.adx = features.adx || std::getenv("ECBENCH_HOST_HAS_ADX") != nullptr;
  assume_cpu_features(features);
}

}  // namespace

TEST_CASE("every path that says it is constant time is", "[.memcheck]") {
  REQUIRE(RUNNING_ON_VALGRIND);
  restore_adx();
  std::vector<CurvePtr> curves = {test::tiny_curves()[0], test::large_curve()};
  for (const char* name :
       {"P-192", "P-224", "P-256", "P-384", "P-521", "secp256k1", "SM2", "brainpoolP160r1",
        "brainpoolP256r1", "brainpoolP320r1", "BLS12-381", "brainpoolP512r1", "Ed25519",
        "Curve25519", "Ed448", "Curve448", "Curve1174", "Curve41417", "Bandersnatch"}) {
    curves.push_back(named_curve(name));
  }
  for (const CurvePtr& curve : curves) {
    for (const std::string& backend : test::backends_of(*curve)) {
      for (const char* text :
           {"auto:constant-time=true", "signed-window", "montgomery-ladder", "regular-window",
            "coz-ladder", "joye-ladder", "double-and-add-always", "signed-comb:w=3,v=2",
            "signed-table:w=2,constant-time=true"}) {
        for (const Shape shape : {Shape::variable_base, Shape::fixed_base}) {
          const AlgorithmSpec spec = parse_algorithm(text);
          if (spec.is_auto() ? backend == "gmp" : shape != made_for(spec)) continue;
          // `auto` covers each field's code, and the other methods add nothing that depends on it.
          if (!spec.is_auto() && curve->field_bits > 256) continue;
          const auto multiplier = test::ready_multiplier(
              {.curve = curve, .algorithm = spec, .backend = backend, .shape = shape, .uses = 20});
          INFO(curve->name << " " << text << " " << backend);
          REQUIRE(multiplier->plan().constant_time == (backend != "gmp"));
          if (multiplier->plan().constant_time) CHECK(leaks(*multiplier, shape) == 0);
        }
      }
    }
  }
}

TEST_CASE("so are the x-only ladders, and Edwards curves in projective coordinates",
          "[.memcheck]") {
  restore_adx();
  for (const char* name : {"P-256", "secp256k1", "brainpoolP320r1", "Ed25519", "Curve25519",
                           "Curve448", "M-511", "K-163", "B-233"}) {
    const CurvePtr curve = named_curve(name);
    for (const char* coordinates : {"xz", "projective"}) {
      if (!curve->poly.empty() && coordinates != std::string("xz")) continue;
      for (const char* backend : {"portable", "auto"}) {
        Multiplier multiplier({curve, parse_algorithm("montgomery-ladder"), coordinates, backend});
        INFO(name << " " << coordinates << " " << backend);
        if (multiplier.plan().constant_time) CHECK(leaks(multiplier, Shape::variable_base) == 0);
      }
    }
    if (!exchanges_x_only({curve})) continue;
    Multiplier ladder({.curve = curve, .shape = Shape::x_only});
    CHECK(ladder.plan().constant_time);
    CHECK(leaks(ladder, Shape::x_only) == 0);
  }
}

TEST_CASE("so is the ladder over a field polynomial that has no reduction of its own",
          "[.memcheck]") {
  for (const char* backend : {"portable", "auto"}) {
    Multiplier ladder(
        {test::tiny_curves()[4], parse_algorithm("montgomery-ladder"), "xz", backend});
    CHECK(leaks(ladder, Shape::variable_base) == 0);
  }
}

TEST_CASE("the control, double-and-add, is caught", "[.memcheck]") {
  Multiplier leaky({named_curve("P-256"), parse_algorithm("double-and-add")});
  CHECK(leaks(leaky, Shape::variable_base) > 0);
}

TEST_CASE("no other path says that it is constant time") {
  for (const CurvePtr& curve :
       {named_curve("secp256k1"), named_curve("K-163"), named_curve("Ed448")}) {
    for (const AlgorithmSpec& spec : test::algorithm_variants()) {
      for (const std::string& coordinates : test::coordinates_of(*curve)) {
        for (const Shape shape : test::shapes) {
          const std::string name = spec.name();
          const bool ladder = name == "montgomery-ladder" || spec.is_auto();
          const bool regular =
              name == "montgomery-ladder" || name == "joye-ladder" ||
              name == "double-and-add-always" || name == "signed-comb" ||
              spec.flag("constant-time") || name == "regular-window" ||
              (name == "signed-window" && (curve->has_glv() || !spec.flag("glv"))) ||
              (name == "coz-ladder" && coordinates == "jacobian");
          const bool masked = coordinates == "jacobian" || coordinates == "extended" ||
                              (coordinates == "projective" && curve->name == "Ed448");
          const bool tested =
              shape.terms == 1 && (masked ? regular : ladder && coordinates == "xz");
          bool claimed = false;
          test::message_of<Unsupported>(
              [&] { claimed = plan({curve, spec, coordinates, "auto", shape}).constant_time; });
          INFO(spec.text() << " " << coordinates);
          CHECK(claimed == tested);
        }
      }
    }
  }
}

#endif
