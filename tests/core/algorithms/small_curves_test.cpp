// ECBENCH_FULL_SWEEP=1 takes every scalar, coordinate system and back end.
#include "tests/support/small_curves.hpp"

#include <cstdlib>

#include "core/backends/backends.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/curves.hpp"
#include "tests/support/multiply.hpp"

using namespace ecbench;

namespace {

#ifdef ECBENCH_SANITIZE
constexpr std::uint64_t curve_count = 20;
#else
constexpr std::uint64_t curve_count = 230;
#endif
const bool full_sweep = std::getenv("ECBENCH_FULL_SWEEP") != nullptr;

/// The reference's sums, by the points' numbers. Point 0 is the neutral element.
class Law {
 public:
  explicit Law(const Curve& curve) : curve_(curve), points{Point{}} {
    std::vector<ExactPoint> allowed = test::points_by_trial(curve);
    if (!curve.allows_every_point) {
      std::erase_if(allowed,
                    [&](auto& p) { return !reference::multiply(curve, curve.n, p).neutral; });
    }
    for (const ExactPoint& p : allowed) points.push_back(plain(curve, p));
    for (std::size_t i = 0; i < points.size(); ++i) numbers_[key(points[i])] = i;
    sums_.assign(points.size() * points.size(), unknown);
    for (std::size_t p = 0; p < points.size(); ++p) {
      auto& row = multiples.emplace_back(1, 0);
      while (row.size() < curve.n) row.push_back(sum(row.back(), p));
    }
  }

  std::size_t sum(std::size_t p, std::size_t q) {
    std::size_t& known = sums_[p * points.size() + q];
    if (known == unknown) known = numbers_.at(key(reference::add(curve_, points[p], points[q])));
    return known;
  }

 private:
  static constexpr std::size_t unknown = SIZE_MAX;
  static Limb key(const Point& p) { return p.x[0] << 8 | p.y[0]; }

  const Curve& curve_;
  std::map<Limb, std::size_t> numbers_;
  std::vector<std::size_t> sums_;

 public:
  std::vector<Point> points;
  std::vector<std::vector<std::size_t>> multiples;
};

/// Every point as the first of a sum, whose other points and scalars are random. Nothing where the
/// request is unsupported.
std::optional<int> wrong_sums(const Request& request, Law& law, Random& random) {
  std::optional<Multiplier> multiplier;
  try {
    multiplier.emplace(request);
  } catch (const Unsupported&) {
    return {};
  }
  const CurveModel& model = multiplier->plan().model;
  std::vector<Point> images;
  for (const Point& p : law.points) images.push_back(model.into(p));
  const Shape shape = request.shape;
  const std::size_t n = request.curve->n.get_ui(), sums = full_sweep ? n : request.batch;
  int wrong = 0;
  std::vector<Scalar> scalars;
  std::vector<Point> fresh, expected, out(sums);
  for (std::size_t p = 0; p < images.size(); ++p) {
    scalars.clear(), fresh.clear(), expected.clear();
    for (std::size_t i = 0; i < sums; ++i) {
      std::size_t total = 0;
      for (std::size_t term = 0; term < shape.terms; ++term) {
        const std::size_t point = term == 0 ? p : random.below(images.size());
        const std::size_t k = term == 0 && full_sweep ? i : random.below(n);
        scalars.push_back({{static_cast<Limb>(k)}});
        if (term >= shape.fixed) fresh.push_back(images[point]);
        total = law.sum(total, law.multiples[point][k]);
      }
      expected.push_back(images[total]);
    }
    if (has_fixed_base(shape)) multiplier->set_up(images[p]);
    multiplier->multiply(out, {scalars, fresh});
    wrong += out == expected ? 0 : 1;
  }
  return wrong;
}

template <class T>
std::vector<T> sampled(const std::vector<T>& all, Random& random) {
  return full_sweep ? all : std::vector{all[random.below(all.size())]};
}

}  // namespace

TEST_CASE("every algorithm is right on every point of random small curves", "[small]") {
  std::map<std::string, std::uint64_t> curves_run;
  const std::vector<AlgorithmSpec> variants = test::algorithm_variants();
  for (std::uint64_t seed = 0; seed < curve_count; ++seed) {
    const CurvePtr curve = test::random_small_curve(seed);
    std::vector<std::string> systems;
    for (const Described& system : coordinate_systems()) {
      if (model_for(curve, system.name).curve->form->has_system(system.name)) {
        systems.push_back(system.name);
      }
    }
    const std::vector<std::string> backends = test::backends_of(*curve);
    Law law(*curve);
    Random random(seed, 1);
    const auto runs = [&](const Request& request) {
      INFO(curve->name << ", n = " << curve->n << ": " << request.algorithm.text() << " "
                       << request.coordinates << " " << request.backend << ", terms "
                       << request.shape.terms << ", fixed " << request.shape.fixed);
      const std::optional<int> wrong = wrong_sums(request, law, random);
      CHECK(wrong.value_or(0) == 0);
      return wrong.has_value();
    };
    for (const AlgorithmSpec& spec : variants) {
      if (spec.empty()) {
        curves_run[spec.name()] += runs({curve, spec, "auto", "auto", made_for(spec), 2}) ? 1 : 0;
      }
      if (!full_sweep && random.below(spec.empty() ? 3 : 12) != 0) continue;
      const Shape shapes[] = {
          made_for(spec), Shape::fixed_base, Shape::fixed_double_scalar, {5, 0}};
      for (const std::string& system : sampled(systems, random)) {
        for (const std::string& backend : sampled(backends, random)) {
          const std::size_t batch = spec.is_auto() ? 40 : 2;
          runs({curve, spec, system, backend, shapes[random.below(std::size(shapes))], batch});
        }
      }
    }
  }
  // Only these need more of a curve than that it is one.
  const std::map<std::string, std::uint64_t> least = {{"glv", 0},
                                                      {"glv-sac", 0},
                                                      {"tnaf", 0},
                                                      {"halve-and-add", 0},
                                                      {"masked-split", curve_count / 20},
                                                      {"coz-ladder", curve_count * 7 / 10}};
  for (const auto& [name, count] : curves_run) {
    INFO(name);
    CHECK(count >= (least.contains(name) ? least.at(name) : curve_count));
  }
}
