// Scalars and points that are stored at their curve's width.
#pragma once

#include <algorithm>
#include <vector>

#include "core/kernel/base/terms.hpp"

namespace ecbench {

class PackedScalars {
 public:
  /// `count` zeros, of up to `bits` bits.
  explicit PackedScalars(int bits, std::size_t count = 0)
      : width_(limbs_for(bits)), limbs_(width_ * count) {}

  void push_back(ScalarIn k) {
    for (std::size_t i = 0; i < width_; ++i) limbs_.push_back(k.limb(i));
  }
  void set(std::size_t at, ScalarIn k) {
    for (std::size_t i = 0; i < width_; ++i) limbs_[at * width_ + i] = k.limb(i);
  }
  void clear() { limbs_.clear(); }

  [[nodiscard]] std::size_t size() const { return limbs_.size() / width_; }
  [[nodiscard]] bool empty() const { return limbs_.empty(); }
  ScalarIn operator[](std::size_t i) const { return slice(i, 1)[0]; }
  [[nodiscard]] ScalarsIn slice(std::size_t first, std::size_t count) const {
    return {limbs_.data() + first * width_, width_, count};
  }
  operator ScalarsIn() const { return slice(0, size()); }

 private:
  std::size_t width_;
  std::vector<Limb> limbs_;
};

class PackedPoints {
 public:
  /// `count` times infinity, over a field of `limbs` limbs.
  explicit PackedPoints(std::size_t limbs, std::size_t count = 0)
      : width_(limbs), limbs_(2 * limbs * count) {}

  void push_back(PointIn p) {
    for (const Limb* from : {p.x, p.y}) limbs_.insert(limbs_.end(), from, from + width_);
  }
  void set(std::size_t at, PointIn p) {
    std::copy_n(p.y, width_, std::copy_n(p.x, width_, &limbs_[2 * at * width_]));
  }
  void resize(std::size_t count) { limbs_.resize(2 * width_ * count); }

  [[nodiscard]] std::size_t size() const { return limbs_.size() / (2 * width_); }
  [[nodiscard]] bool empty() const { return limbs_.empty(); }
  /// A copy.
  [[nodiscard]] Point value(std::size_t i) const {
    Point p;
    std::copy_n(slice(i, 1)[0].x, width_, p.x.begin());
    std::copy_n(slice(i, 1)[0].y, width_, p.y.begin());
    return p;
  }
  [[nodiscard]] PointsIn slice(std::size_t first, std::size_t count) const {
    return {limbs_.data() + 2 * first * width_, width_, count};
  }
  [[nodiscard]] PointsOut slice(std::size_t first, std::size_t count) {
    return {limbs_.data() + 2 * first * width_, width_, count};
  }
  operator PointsIn() const { return slice(0, size()); }
  operator PointsOut() { return slice(0, size()); }

 private:
  std::size_t width_;
  std::vector<Limb> limbs_;
};

}  // namespace ecbench
