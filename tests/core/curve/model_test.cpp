#include "core/curve/model.hpp"

#include "core/curve/reference.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"

using namespace ecbench;

TEST_CASE("every model is a valid curve, and its maps take kG to kG and back") {
  std::vector<CurvePtr> curves = test::tiny_curves();
  for (const std::string& name : curve_names()) curves.push_back(named_curve(name));
  for (const CurvePtr& curve : curves) {
    INFO(curve->name);
    if (curve->form_name != "weierstrass") CHECK(models_of(curve).size() == 3);
    if (curve->h % 4 != 0) CHECK(models_of(curve).size() == 1);
    for (const CurveModel& model : std::span(models_of(curve)).subspan(1)) {
      INFO(model.curve->form_name);
      CHECK(make_curve(*model.curve)->coefficients == model.curve->coefficients);
      for (const int k : {0, 1, -1, 2, 77}) {
        const Point p = reference::multiply(*curve, k, curve->generator);
        CHECK(model.into(p) == reference::multiply(*model.curve, k, model.curve->generator));
        CHECK(model.back(model.into(p)) == p);
      }
    }
  }
}

TEST_CASE("the three named forms of Curve25519 are one another's models") {
  const auto coefficients = [](const char* name, const char* coordinates) {
    return model_for(named_curve(name), coordinates).curve->coefficients;
  };
  CHECK(coefficients("Curve25519", "jacobian") == named_curve("Wei25519")->coefficients);
  CHECK(coefficients("Curve25519", "extended") == named_curve("Ed25519")->coefficients);
  CHECK(coefficients("Wei25519", "extended") == named_curve("Ed25519")->coefficients);
  CHECK(coefficients("Ed25519", "xz")[0] == 486662);
  CHECK(coefficients("Curve448", "extended")[0] == named_curve("Curve448")->p - 1);
  CHECK(model_for(named_curve("Wei25519"), "xz").curve == named_curve("Wei25519"));
}

TEST_CASE("square roots modulo a prime are the smaller ones") {
  for (const int p : {5, 7, 13, 17, 97, 257}) {
    int squares = 0;
    for (int a = 0; a < p; ++a) {
      const std::optional<Integer> root = modular_square_root(a, p);
      if (root && *root * *root % p == a && 2 * *root < p) ++squares;
    }
    CHECK(squares == (p + 1) / 2);
  }
}
