// The entries of every guest.
#include "core/guest/guest.hpp"
#include "core/guest/machine.hpp"

namespace ecbench::guest {
namespace {

class RamArena final : public Arena {
 public:
  RamArena() : Arena(Mode::real) {}

 private:
  /// RAM starts out zero.
  void* take(Purpose /*purpose*/, std::size_t bytes) override {
    if (bytes > ram.bytes - used_) __builtin_trap();
    const std::uintptr_t address = ram.start + used_;
    used_ += (bytes + 7) / 8 * 8;
    return reinterpret_cast<void*>(address);
  }

  std::size_t used_ = 0;
};

struct Marker final : PhaseObserver {
  void enter(Phase phase) override { *reinterpret_cast<volatile Phase*>(marker.start) = phase; }
};

void construct_driver(Made& made) {
  static constexpr Marker phases;
  RamArena arena;
  Driver* const driver = make_driver(arena);
  driver->observe(const_cast<Marker*>(&phases));
  const Footprint& sizes = arena.footprint();
  made = {reinterpret_cast<std::uintptr_t>(driver),
          sizes.table_points,
          sizes.table_bytes,
          sizes.static_table_bytes,
          sizes.scratch_bytes,
          sizes.state_bytes,
          sizes.setup_scratch_bytes};
}

const Driver& driver_of(const Work& work) { return *reinterpret_cast<Driver*>(work.driver); }
Limb* limbs_of(Work& work) { return reinterpret_cast<Limb*>(&work + 1); }

bool set_up_bases(Work& work) {
  return driver_of(work).set_up({limbs_of(work), max_field_limbs, work.points});
}

bool multiply_terms(Work& work) {
  constexpr std::size_t width = max_field_limbs;
  const PointsOut out{limbs_of(work), width, work.results};
  const ScalarsIn scalars{out.limbs + 2 * width * out.size, work.scalar_limbs, work.scalars};
  const PointsIn points{scalars.limbs + scalars.width * scalars.size, width, work.points};
  return driver_of(work).multiply(out, {scalars, points},
                                  {points.limbs + 2 * width * points.size, width, work.addends});
}

/// In the order of Entry.
[[gnu::used, gnu::section(".entries")]] constexpr struct {
  void (*construct)(Made&) = construct_driver;
  bool (*set_up)(Work&) = set_up_bases;
  bool (*multiply)(Work&) = multiply_terms;
} entries;

}  // namespace
}  // namespace ecbench::guest
