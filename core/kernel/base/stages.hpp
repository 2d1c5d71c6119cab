// The parts of a main loop that sorts points into buckets.
#pragma once

namespace ecbench {

enum class Stage { filling, weighing, inversion };

/// Stages nest: the latest to begin is the one that ends.
class StageObserver {
 public:
  virtual void begin(Stage stage) = 0;
  virtual void end() = 0;

 protected:
  ~StageObserver() = default;
};

#if __STDC_HOSTED__
/// It belongs to the thread, since an inversion lies deep inside a group, which holds no state.
inline constinit thread_local StageObserver* stage_observer = nullptr;
#endif

/// Does `work` as a stage. Unobserved, that costs two tests for null, so a stage should be long.
template <class Work>
[[gnu::always_inline]] inline void in_stage([[maybe_unused]] Stage stage, const Work& work) {
#if __STDC_HOSTED__
  StageObserver* const observer = stage_observer;
  if (observer != nullptr) observer->begin(stage);
  work();
  if (observer != nullptr) observer->end();
#else
  work();
#endif
}

}  // namespace ecbench
