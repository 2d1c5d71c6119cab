#pragma once

#include "core/base/notation.hpp"
#include "core/encodings/encoding.hpp"
#include "core/engine/subgroup.hpp"

namespace ecbench {

struct PointSpelling {
  const Encoding* encoding = &encodings().front();
  bool hex = false;  ///< coordinates in brackets are hex, even without `0x`
  /// Whether the curve is a `whole_curve`.
  bool whole_curve = false;
};

class PointReader {
 public:
  explicit PointReader(const CurvePtr& curve, PointSpelling spelling = {});

  /// Reads `G`, `O`, what `parse_coordinates` does, the spelling's encoding, and any other that
  /// the text's length and flags identify. Hex may be in any letter case, in groups, and with or
  /// without `0x`. Throws InputError, also for a point off the curve or outside the subgroup of G.
  Point read(std::string_view text);

  /// How many hex digits a point has in the spelling's encoding.
  [[nodiscard]] std::size_t digits() const { return chosen_->digits(); }

 private:
  struct Reading {
    const Encoding* encoding;
    std::unique_ptr<const Codec> codec;
    bool unasked = false;  ///< whether it is read without being named
  };

  /// Those other than the chosen one that the text fits, and that may be taken unasked.
  [[nodiscard]] std::vector<const Reading*> identified(const PointText& text) const;
  [[nodiscard]] WrittenPoint read_encoded(const PointText& text) const;
  [[nodiscard]] std::optional<WrittenPoint> read_confirmed(const PointText& text) const;
  [[noreturn]] void refuse_as_unknown(const PointText& text) const;

  [[nodiscard]] WrittenPoint read_bracketed(std::string_view text) const;
  [[nodiscard]] WrittenPoint read_pair(std::string_view text, bool hex) const;
  [[nodiscard]] std::string advice_on_pair(std::string_view text) const;

  [[nodiscard]] Point admitted(const WrittenPoint& p);

  CurvePtr curve_;
  PointSpelling spelling_;
  std::unique_ptr<const Plane> plane_;
  std::unique_ptr<const Codec> chosen_;
  std::vector<Reading> others_;
  ElementReader read_element_;
  Point neutral_;  ///< zeros unless it has coordinates
  Subgroup subgroup_;
};

}  // namespace ecbench
