// ECBENCH_FULL_SWEEP=1 takes every algorithm in every coordinate system on each curve.
#include <cstdlib>

#include "core/backends/backends.hpp"
#include "core/curve/census.hpp"
#include "core/engine/subgroup.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/multiply.hpp"
#include "tests/support/small_curves.hpp"

using namespace ecbench;

namespace {

/// A curve of this form whose G has the largest prime order that is there, so that it has the
/// maps and the formulas which are right only on its subgroup.
CurvePtr curve_with_a_subgroup(const Form& form, Random& random) {
  for (;;) {
    CurveParameters parameters = *test::random_small_curve(random.below(1 << 30));
    parameters.form_name = form.name;
    parameters.has_generator = false;
    parameters.coefficients.resize(form.keys.size());
    for (std::size_t i = 2; i < form.keys.size(); ++i) {
      parameters.coefficients[i] = random.below(parameters.make_field()->size.get_ui());
    }
    parameters.n = parameters.h = 0;
    if (parameters.make_field()->kind != form.field_kind) continue;
    try {
      const Integer order = make_curve(parameters)->n;
      for (parameters.n = order; order % parameters.n != 0 || !is_prime(parameters.n);) {
        --parameters.n;
      }
      return make_curve(parameters);
    } catch (const InputError&) {  // it is singular in this form
    }
  }
}

/// The multiples of every point, by the reference, on a model that gives each an x and a y.
class Multiples {
 public:
  explicit Multiples(const CurvePtr& whole)
      : model_(model_for(whole, whole->form->general_system)) {
    points.emplace_back();
    for (const ExactPoint& p : test::points_by_trial(*whole)) points.push_back(plain(*whole, p));
    for (const Point& p : points) {
      const Point image = model_.into(p);
      auto& row = rows_.emplace_back(1);
      for (Point next = image; !next.is_infinity();
           next = reference::add(*model_.curve, next, image)) {
        row.push_back(next);
      }
    }
  }

  /// kP + lQ, for the points of these numbers.
  [[nodiscard]] Point sum(std::size_t k, std::size_t p, std::size_t l, std::size_t q) const {
    return model_.back(reference::add(*model_.curve, rows_[p][k % rows_[p].size()],
                                      rows_[q][l % rows_[q].size()]));
  }

  std::vector<Point> points;

 private:
  CurveModel model_;
  std::vector<std::vector<Point>> rows_;
};

/// Nothing where the request is unsupported.
std::optional<int> wrong_on_every_point(const Request& request, const Multiples& multiples,
                                        Random& random) {
  const auto multiplier = test::ready_multiplier(request);
  if (!multiplier) return {};
  const std::vector<Point>& points = multiples.points;
  const std::size_t n = request.curve->n.get_ui();
  int wrong = 0;
  for (std::size_t p = 0; p < points.size(); ++p) {
    const std::size_t k = random.below(n), q = random.below(points.size());
    const std::size_t l = request.shape.terms > 1 ? random.below(n) : 0;
    if (has_fixed_base(request.shape)) multiplier->set_up(multiplier->plan().model.into(points[p]));
    const Point got =
        test::product(*multiplier, request.shape, to_scalar(k), points[p], to_scalar(l), points[q]);
    wrong += got == multiples.sum(k, p, l, q) ? 0 : 1;
  }
  return wrong;
}

}  // namespace

TEST_CASE("a whole curve is right on every point, in every form", "[whole]") {
#ifdef ECBENCH_SANITIZE
  constexpr std::size_t curves_of_a_form = 10;
#else
  constexpr std::size_t curves_of_a_form = 100;
#endif
  const std::size_t stride = std::getenv("ECBENCH_FULL_SWEEP") != nullptr ? 1 : 101;
  std::vector<std::pair<AlgorithmSpec, std::string>> choices;
  for (const AlgorithmSpec& spec : test::algorithm_variants()) {
    choices.emplace_back(spec, "auto");
    for (const Described& system : coordinate_systems()) choices.emplace_back(spec, system.name);
  }
  for (const auto& form : forms()) {
    if (form->field_kind != "prime" && form->field_kind != "binary") continue;
    Random random(28);
    std::size_t runs = 0;
    for (std::size_t turn = 0; turn < curves_of_a_form; ++turn) {
      const CurvePtr given = curve_with_a_subgroup(*form, random);
      // A trace makes room for scalars above the number of points.
      const CurvePtr whole = whole_curve(given, turn % 3 == 0 ? 1000 : 0);
      const Multiples multiples(whole);
      const auto wrong = [&](const AlgorithmSpec& spec, const std::string& system) {
        return wrong_on_every_point({whole, spec, system, "auto", made_for(spec)}, multiples,
                                    random);
      };
      INFO(form->adjective << ", " << given->name << ", n = " << given->n);
      CHECK(wrong({}, "auto") == 0);
      for (std::size_t i = turn % stride; i < choices.size(); i += stride) {
        INFO(choices[i].first.text() << " " << choices[i].second);
        const std::optional<int> count = wrong(choices[i].first, choices[i].second);
        CHECK(count.value_or(0) == 0);
        runs += count ? 1 : 0;
      }
    }
    CHECK(runs > 2 * curves_of_a_form);
  }
}
