// The window tau-adic NAF of Solinas, "Efficient arithmetic on Koblitz curves" (2000).
#pragma once

#include "core/recode/lattice.hpp"
#include "core/recode/one_scalar.hpp"

namespace ecbench {

inline constexpr int widest_tnaf = 8;

/// a + b tau, where tau^2 = mu tau - 2.
struct TauInteger {
  int a = 0;
  int b = 0;

  bool operator==(const TauInteger&) const = default;
};

/// The odd digit u stands for alpha_u, the element of least norm that is u modulo tau^w.
/// Entry i of a table is alpha_(2i + 1) P.
class TauDigits {
 public:
  /// How one entry comes from earlier ones: `sign` times the conjugate map of entry `source` when
  /// `taus` is 0, else sign * tau^taus * source + addend_sign * addend.
  struct Step {
    std::size_t entry;
    std::size_t source;
    int sign;
    int taus = 0;
    std::size_t addend = 0;
    int addend_sign = 0;
  };

  TauDigits(const Curve& curve, int w);

  [[nodiscard]] const std::vector<TauInteger>& alphas() const { return alphas_; }
  /// One step for each entry after P.
  [[nodiscard]] std::vector<Step> table_steps() const;

  [[nodiscard]] std::size_t max_terms() const;
  /// Reduces k, writes its terms from the lowest up, and returns their number. No heap.
  std::size_t recode(const Scalar& k, Term* terms) const;

 private:
  [[nodiscard]] int digit_of(Limb a, Limb b) const { return wnaf_digit(a + b * tau_residue_, w_); }
  /// The entry that is ±value, with that sign; or nothing.
  [[nodiscard]] std::optional<std::pair<std::size_t, int>> locate(TauInteger value) const;
  [[nodiscard]] std::optional<Step> conjugate_step(const std::vector<bool>& known) const;
  [[nodiscard]] Step addition_step(const std::vector<bool>& known) const;

  Lattice lattice_;
  int mu_;
  int w_;
  Limb tau_residue_ = 0;  ///< the integer that is tau modulo tau^64
  std::vector<std::array<std::int64_t, 2>> conjugate_powers_;  ///< (mu - tau)^i as c + d tau
  std::vector<TauInteger> alphas_;
};

std::unique_ptr<Recoding> tnaf_recoding(const Curve& curve, int w);

}  // namespace ecbench
