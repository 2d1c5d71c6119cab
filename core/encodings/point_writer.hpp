#pragma once

#include "core/encodings/encoding.hpp"

namespace ecbench {

class PointWriter {
 public:
  explicit PointWriter(CurvePtr curve, const Encoding& encoding = encodings().front())
      : curve_(std::move(curve)),
        plane_(std::make_unique<Plane>(curve_)),
        codec_(encoding.codec(*plane_)) {}

  /// Whether it is neutral or has an x and a y, as all but a few points of some Edwards curves do.
  [[nodiscard]] bool can_write(const Point& p) const;

  /// Throws InputError for a point that it cannot write.
  void append(std::string& text, const Point& p) const;
  [[nodiscard]] std::string text(const Point& p) const;
  /// For a point of the curve as its user wrote it.
  [[nodiscard]] std::string text(const ExactPoint& p) const;

 private:
  CurvePtr curve_;
  std::unique_ptr<const Plane> plane_;
  std::unique_ptr<const Codec> codec_;
  bool lacks_points_ = curve_->n % 2 == 0 && !curve_->form->has_every_point(*curve_);
};

}  // namespace ecbench
