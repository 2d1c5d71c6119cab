#include "core/kernel/methods/co_z_table.hpp"

namespace ecbench {

CoZTable::CoZTable(const Context& context, const CoZProgram& program)
    : program_(program),
      slots_(
          static_cast<Slot*>(context.arena.allocate(Purpose::state, program.points, sizeof(Slot)))),
      // Once the steps are done, the products of Montgomery's trick replace the other Zs.
      zs_(context.elements(context.building_purpose(),
                           std::max<int>(program.zs, 2 * program.last_zs))),
      spare_(context.accumulators(context.building_purpose(), 1)) {
  for (int i = 0; i < program.points; ++i) {
    const bool is_entry = static_cast<std::size_t>(i) < program.entries.size();
    const bool of_p = is_entry ? program.entries[i].y == 0 : i == program.inputs[0];
    const Purpose purpose = of_p && context.shape.fixed == 1 ? Purpose::static_table
                            : is_entry                       ? context.table_purpose()
                                                             : context.building_purpose();
    slots_[i] = {context.affine(purpose, 1), 0};
  }
}

void CoZTable::build(const Group& group, std::size_t first, const PointsIn& points) const {
  for (std::size_t i = 0; i < points.size; ++i) {
    group.read(point(program_.inputs[first + i]), points[i]);
  }
  const bool has_q = first + points.size == 2;
  if (has_q && follow_steps(group)) return;
  for (std::size_t i = 0; i < program_.entries.size(); ++i) {
    const CoZProgram::Entry entry = program_.entries[i];
    if (has_q ? entry.z != CoZProgram::none : entry.y == 0 && entry.x != 1) build_alone(group, i);
  }
}

bool CoZTable::follow_steps(const Group& group) const {
  const CoZ& co_z = *group.co_z();
  const auto z = [&, limbs = group.element_limbs()](int number) {
    return number == CoZProgram::none ? nullptr : zs_ + number * limbs;
  };
  if (group.is_infinity(point(program_.inputs[0])) ||
      group.is_infinity(point(program_.inputs[1]))) {
    return false;
  }
  for (std::size_t i = 0; i < program_.entries.size(); ++i) {
    if (program_.entries[i].z == CoZProgram::none && group.is_infinity(point(i))) return false;
  }
  for (const CoZProgram::Step& step : program_.steps) {
    co_z.table_step({{point(step.p), z(step.p_z)},
                     {point(step.q), z(step.q_z)},
                     point(step.sum),
                     point(step.difference),
                     point(step.again),
                     z(step.z)});
  }
  if (!co_z.invert_each(zs_, z(program_.last_zs), program_.last_zs)) return false;
  for (int shared = 0; shared < program_.last_zs; ++shared) {
    std::array<Affine, CoZProgram::max_entries> sharers;
    std::size_t count = 0;
    for (std::size_t i = 0; i < program_.entries.size(); ++i) {
      if (program_.entries[i].z == shared) sharers[count++] = point(i);
    }
    co_z.scale_each({sharers.data(), count}, z(shared));
  }
  return true;
}

void CoZTable::build_alone(const Group& group, std::size_t entry) const {
  const std::array<int, 2> multiples{program_.entries[entry].x, program_.entries[entry].y};
  group.set_infinity(spare_[0]);
  for (int bit = 64; bit > 0; bit /= 2) {
    group.double_times(spare_[0], 1);
    for (std::size_t i = 0; i < multiples.size(); ++i) {
      if ((magnitude(multiples[i]) & bit) == 0) continue;
      group.add(spare_[0], point(program_.inputs[i]), multiples[i] < 0);
    }
  }
  group.normalize({point(entry).limbs, 0, 1}, spare_);
}

}  // namespace ecbench
