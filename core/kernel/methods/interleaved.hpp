// Width-w NAFs of any number of terms under one chain of doublings: the method of naf, wnaf,
// interleave and glv.
#pragma once

#include "core/kernel/methods/multiples.hpp"
#include "core/kernel/recode/binary.hpp"
#include "core/kernel/recode/lattice.hpp"

namespace ecbench {

inline constexpr int widest_naf = 16;

struct Interleaving {
  int w = 2;   ///< for the leading terms; 1 is binary
  int w2 = 2;  ///< for the others
  TableForm form = TableForm::native;
  bool fused = false;
  bool plain_recoder = false;
  const Lattice* glv = nullptr;  ///< splits each scalar; needs an affine form
};

class Interleaved final : public Method {
 public:
  Interleaved(const Context& context, const Interleaving& how);

  void recode(const ScalarsIn& k) override;
  void precompute(std::size_t first, const PointsIn& points) override;
  void evaluate(Accumulator r) override;

  [[nodiscard]] Traits traits() override { return {.pending_inverses = pending_}; }
  void start_tables(const PointsIn& points, Limb** pending) override;
  void finish_tables() override;

 private:
  /// One NAF, and the table that its digits index: the odd multiples of a term's point, or their
  /// images under an endomorphism.
  struct Stream {
    Table table;
    PlacedDigit* digits;
    std::uint32_t count;
    std::uint8_t w;
    bool negative;
  };

  [[nodiscard]] std::size_t streams_a_term() const { return part_count(glv_); }
  [[nodiscard]] std::size_t terms() const { return stream_count_ / streams_a_term(); }
  void write_images(std::size_t first, std::size_t count) const;
  void recode_stream(Stream& stream, ScalarIn k, bool negative) const;
  /// The stream whose next digit is highest; null when all are used up.
  [[nodiscard]] Stream* highest() const;

  const Group& group_;
  const Lattice* glv_;
  Multiples* multiples_;  ///< of each term
  Stream* streams_;
  std::uint32_t stream_count_;
  std::uint32_t prefetched_;  ///< the first so many streams read tables too large for the cache
  bool fused_;
  bool plain_recoder_;
  std::uint32_t pending_;  ///< the fresh terms, where all have a co-Z table
};

}  // namespace ecbench
