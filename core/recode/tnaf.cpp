#include "core/recode/tnaf.hpp"

#include <stdexcept>
#include <utility>

namespace ecbench {
namespace {

int norm(TauInteger x, int mu) { return x.a * x.a + mu * x.a * x.b + 2 * x.b * x.b; }

/// Digits taken from the low words before the whole halves catch up. Each costs those words one
/// bit of precision, and the last still needs w of them.
constexpr int steps_at_once = 48;

/// A linear function of the halves (a, b) at the start of a run, and of 1.
struct LinearMap {
  std::int64_t of_a, of_b, constant;
};

/// The form's value over 2^steps_at_once, which is exact. All are two's complement on `limbs`.
Scalar evaluate(const LinearMap& form, const std::array<Scalar, 2>& halves, std::size_t limbs) {
  Scalar value;
  SignedDoubleLimb sum = form.constant;
  Limb below = 0;
  for (std::size_t i = 0; i < limbs; ++i) {
    const auto word = [&](const Scalar& half) -> SignedDoubleLimb {
      if (i + 1 < limbs) return half.limbs[i];
      return static_cast<std::int64_t>(half.limbs[i]);
    };
    sum += form.of_a * word(halves[0]) + form.of_b * word(halves[1]);
    if (i > 0) value.limbs[i - 1] = below | static_cast<Limb>(sum) << (limb_bits - steps_at_once);
    below = static_cast<Limb>(sum) >> steps_at_once;
    sum >>= limb_bits;
  }
  value.limbs[limbs - 1] = below | static_cast<Limb>(sum) << (limb_bits - steps_at_once);
  return value;
}

class TnafRecoding final : public Recoding {
 public:
  TnafRecoding(const Curve& curve, int w) : digits_(curve, w) {}

  [[nodiscard]] std::string radix() const override { return "tau"; }

  void digits(const Scalar& k, const Scalar& /*l*/, DigitRows& rows) const override {
    std::vector<Term> terms(digits_.max_terms());
    terms.resize(digits_.recode(k, terms.data()));
    rows.assign(1, std::vector<std::int32_t>(terms.empty() ? 0 : terms.back().position + 1));
    for (const Term& term : terms) rows[0][term.position] = term.digit;
  }

 private:
  TauDigits digits_;
};

}  // namespace

TauDigits::TauDigits(const Curve& curve, int w)
    : lattice_(curve.n, *curve.frobenius),
      mu_(curve.frobenius->trace),
      w_(w),
      alphas_(1U << (w - 2)) {
  // tau = (tau^2 + 2) / mu gains a bit at each turn.
  for (int i = 0; i < limb_bits; ++i) tau_residue_ = mu_ * (tau_residue_ * tau_residue_ + 2);
  for (std::int64_t c = 1, d = 0; conjugate_powers_.size() <= steps_at_once;) {
    conjugate_powers_.push_back({c, d});
    c = mu_ * c + 2 * std::exchange(d, -c);  // times mu - tau
  }
  const int reach = 2 << w / 2;  // every class has an element of norm under 2^w
  for (int a = 1 - reach; a < reach; a += 2) {
    for (int b = -reach; b <= reach; ++b) {
      const int u = digit_of(a, b);
      if (u < 0) continue;
      TauInteger& alpha = alphas_[u / 2];
      if (alpha == TauInteger{} || norm({a, b}, mu_) < norm(alpha, mu_)) alpha = {a, b};
    }
  }
}

std::optional<std::pair<std::size_t, int>> TauDigits::locate(TauInteger value) const {
  const int u = digit_of(value.a, value.b), sign = u < 0 ? -1 : 1;
  const std::size_t entry = std::abs(u) / 2;
  if (alphas_[entry] != TauInteger{sign * value.a, sign * value.b}) return {};
  return std::pair(entry, sign);
}

std::optional<TauDigits::Step> TauDigits::conjugate_step(const std::vector<bool>& known) const {
  for (std::size_t source = 0; source < known.size(); ++source) {
    const auto [a, b] = alphas_[source];
    const auto found = locate({a + 2 * mu_ * b, -mu_ * a});  // times 1 - mu tau
    if (known[source] && found && !known[found->first])
      return Step{found->first, source, found->second};
  }
  return {};
}

/// Adding P, which is affine, is the cheapest, so the addends are tried in order.
TauDigits::Step TauDigits::addition_step(const std::vector<bool>& known) const {
  for (std::size_t addend = 0; addend < known.size(); ++addend) {
    std::optional<Step> best;
    for (std::size_t entry = 0; known[addend] && entry < known.size(); ++entry) {
      if (known[entry] || (best && norm(alphas_[best->entry], mu_) <= norm(alphas_[entry], mu_)))
        continue;
      for (const int sign : {1, -1}) {
        TauInteger rest{alphas_[entry].a - sign * alphas_[addend].a,
                        alphas_[entry].b - sign * alphas_[addend].b};
        int taus = 0;
        for (; rest.a % 2 == 0; ++taus) rest = {rest.b + mu_ * rest.a / 2, -rest.a / 2};
        const auto found = locate(rest);
        if (found && known[found->first])
          best = {entry, found->first, found->second, taus, addend, sign};
      }
    }
    if (best) return *best;
  }
  throw std::logic_error("no addition chain reaches every tau-adic digit");
}

// Yu and Xu (2021) showed that the conjugate map is far cheaper than an addition, so it goes first.
std::vector<TauDigits::Step> TauDigits::table_steps() const {
  std::vector<bool> known(alphas_.size());
  known[0] = true;
  std::vector<Step> steps;
  while (steps.size() + 1 < alphas_.size()) {
    const std::optional<Step> cheap = conjugate_step(known);
    steps.push_back(cheap ? *cheap : addition_step(known));
    known[steps.back().entry] = true;
  }
  return steps;
}

// A term takes w bits off the norm until that is as small as a digit's, and few terms follow.
std::size_t TauDigits::max_terms() const { return 2 * lattice_.half_bits() / w_ + 8; }

std::size_t TauDigits::recode(const Scalar& k, Term* terms) const {
  std::array<Scalar, 2> halves = lattice_.split(k);
  std::size_t count = 0;
  for (int start = 0; halves[0] != Scalar{} || halves[1] != Scalar{}; start += steps_at_once) {
    Limb a = halves[0].limbs[0], b = halves[1].limbs[0];
    // After i steps: the sum of the digits so far, times the conjugate of tau^i.
    std::int64_t taken_a = 0, taken_b = 0;
    for (int i = 0;;) {
      // The power of tau that divides a + b tau is that of 2 in its image among the 2-adic
      // integers.
      const int zeros = std::countr_zero((a + b * tau_residue_) | Limb{1} << (steps_at_once - i));
      const auto [c, d] = conjugate_powers_[zeros];
      // Dividing by tau^zeros is multiplying by its conjugate, c + d tau, and halving as often.
      a = std::exchange(b, (a * d + b * (c + mu_ * d)) >> zeros) * (-2 * d) + a * c;
      a >>= zeros;
      taken_a =
          std::exchange(taken_b, taken_a * d + taken_b * (c + mu_ * d)) * (-2 * d) + taken_a * c;
      if ((i += zeros) == steps_at_once) break;
      const int u = digit_of(a, b), sign = u < 0 ? -1 : 1;
      const TauInteger alpha = alphas_[std::abs(u) / 2];
      terms[count++] = {static_cast<std::uint16_t>(start + i), static_cast<std::int16_t>(u)};
      a -= sign * alpha.a;
      b -= sign * alpha.b;
      taken_a += sign * alpha.a * (std::int64_t{1} << i);
      taken_b += sign * alpha.b * (std::int64_t{1} << i);
    }
    const auto [c, d] = conjugate_powers_[steps_at_once];
    const LinearMap form_a{c, -2 * d, -taken_a}, form_b{d, c + mu_ * d, -taken_b};
    const std::size_t limbs = lattice_.half_limbs();
    halves = {evaluate(form_a, halves, limbs), evaluate(form_b, halves, limbs)};
  }
  return count;
}

std::unique_ptr<Recoding> tnaf_recoding(const Curve& curve, int w) {
  return std::make_unique<TnafRecoding>(curve, w);
}

}  // namespace ecbench
