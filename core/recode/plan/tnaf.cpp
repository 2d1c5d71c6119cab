#include "core/recode/plan/tnaf.hpp"

#include <stdexcept>

namespace ecbench {
namespace {

/// a + b tau.
struct TauInteger {
  int a = 0;
  int b = 0;
};

int norm(TauInteger x, int mu) { return x.a * x.a + mu * x.a * x.b + 2 * x.b * x.b; }

TauStep step_of(int entry, int source, int sign, int taus = 0, int addend = 0,
                int addend_sign = 0) {
  const auto small = [](int value) { return static_cast<std::int8_t>(value); };
  return {small(entry), small(source), small(sign), small(taus), small(addend), small(addend_sign)};
}

/// Finds the next step from the entries that are known.
class StepSearch {
 public:
  StepSearch(const TauRecoder& recoder, const std::vector<bool>& known)
      : recoder_(recoder), known_(known), size_(static_cast<int>(known.size())), mu_(recoder.mu) {}

  [[nodiscard]] std::optional<TauStep> by_conjugate() const {
    for (int source = 0; source < size_; ++source) {
      const auto [a, b] = alpha(source);
      const auto found = locate({a + 2 * mu_ * b, -mu_ * a});  // times 1 - mu tau
      if (known_[source] && found && !known_[found->first])
        return step_of(found->first, source, found->second);
    }
    return {};
  }

  /// Adding P, which is affine, is the cheapest, so the addends are tried in order.
  [[nodiscard]] TauStep by_addition() const {
    for (int addend = 0; addend < size_; ++addend) {
      std::optional<TauStep> best;
      for (int entry = 0; known_[addend] && entry < size_; ++entry) {
        if (known_[entry] || (best && norm(alpha(best->entry), mu_) <= norm(alpha(entry), mu_)))
          continue;
        for (const int sign : {1, -1}) {
          TauInteger rest{alpha(entry).a - sign * alpha(addend).a,
                          alpha(entry).b - sign * alpha(addend).b};
          int taus = 0;
          for (; rest.a % 2 == 0; ++taus) rest = {rest.b + mu_ * rest.a / 2, -rest.a / 2};
          const auto found = locate(rest);
          if (found && known_[found->first])
            best = step_of(entry, found->first, found->second, taus, addend, sign);
        }
      }
      if (best) return *best;
    }
    throw std::logic_error("no addition chain reaches every tau-adic digit");
  }

 private:
  [[nodiscard]] TauInteger alpha(int entry) const {
    return {recoder_.alphas[entry][0], recoder_.alphas[entry][1]};
  }

  /// The entry that is ±value, with that sign; or nothing.
  [[nodiscard]] std::optional<std::pair<int, int>> locate(TauInteger value) const {
    const int u = recoder_.digit_of(value.a, value.b), sign = u < 0 ? -1 : 1;
    const int entry = magnitude(u) / 2;
    if (alpha(entry).a != sign * value.a || alpha(entry).b != sign * value.b) return {};
    return std::pair(entry, sign);
  }

  const TauRecoder& recoder_;
  const std::vector<bool>& known_;
  int size_;
  int mu_;
};

}  // namespace

TauRecoder plan_tnaf(Arena& arena, const Curve& curve, int w) {
  const int mu = curve.frobenius()->trace;
  TauRecoder recoder{
      .lattice = plan_lattice(arena, curve.n, curve.endomorphisms), .mu = mu, .w = w};
  // tau = (tau^2 + 2) / mu gains a bit at each turn.
  Limb& residue = recoder.tau_residue;
  for (int i = 0; i < limb_bits; ++i) residue = mu * (residue * residue + 2);

  std::array<std::int32_t, TauRecoder::steps_at_once + 2> powers{0, 1};
  for (std::size_t i = 2; i < powers.size(); ++i)
    powers[i] = mu * powers[i - 1] - 2 * powers[i - 2];
  recoder.powers = arena.copy(powers).data();

  std::vector<std::array<std::int8_t, 2>> alphas(recoder.entries());
  const int reach = 2 << w / 2;  // every class has an element of norm under 2^w
  for (int a = 1 - reach; a < reach; a += 2) {
    for (int b = -reach; b <= reach; ++b) {
      const int u = recoder.digit_of(a, b);
      if (u < 0) continue;
      auto& alpha = alphas[u / 2];
      if (alpha[0] == 0 || norm({a, b}, mu) < norm({alpha[0], alpha[1]}, mu)) {
        alpha = {static_cast<std::int8_t>(a), static_cast<std::int8_t>(b)};
      }
    }
  }
  recoder.alphas = arena.copy(alphas).data();
  return recoder;
}

// Yu and Xu (2021) showed that the conjugate map is far cheaper than an addition, so it goes first.
std::vector<TauStep> plan_tau_table(const TauRecoder& recoder) {
  std::vector<bool> known(recoder.entries());
  known[0] = true;
  const StepSearch search(recoder, known);
  std::vector<TauStep> steps;
  while (steps.size() + 1 < known.size()) {
    const std::optional<TauStep> cheap = search.by_conjugate();
    steps.push_back(cheap ? *cheap : search.by_addition());
    known[steps.back().entry] = true;
  }
  return steps;
}

}  // namespace ecbench
