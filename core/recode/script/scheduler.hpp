// From scalars to the lists of moves that stand in their place (core/kernel/methods/moves.hpp).
#pragma once

#include <string>
#include <unordered_map>

#include "core/base/packed.hpp"
#include "core/recode/script/script.hpp"

namespace ecbench {

struct MoveList {
  std::vector<Limb> limbs;
  std::size_t registers = 0;  ///< as MoveSizes counts them
};

/// For one script on one kind of method. Threads may share one.
class Scheduler {
 public:
  /// For scalars of up to `bits` bits.
  Scheduler(const UserScript& script, ScriptTerms terms, int bits);
  virtual ~Scheduler() = default;

  /// What to hand to the method in place of these scalars. It lies in `buffer`.
  /// Throws what UserScript::lists throws.
  ScalarsIn lists_for(const ScalarsIn& k, std::vector<Limb>& buffer) const;

  /// Makes ready the lists of the scalars that came during the script's rehearsal.
  void keep_rehearsed();

  [[nodiscard]] bool recodes_in_process() const { return script_.runs_in_process(); }

  // Whoever makes the method sets what it holds: see MoveSizes.
  std::size_t registers = 0, register_limbs = 0, usual_bytes = 0;

 protected:
  /// The script's own, for some sums.
  [[nodiscard]] virtual std::vector<MoveList> compile(const ScalarsIn& k) const = 0;
  /// Any that is right for one sum, and asks the script nothing.
  [[nodiscard]] virtual MoveList stand_in(const ScalarsIn& k) const = 0;

  const UserScript& script_;
  ScriptTerms terms_;
  int bits_;

 private:
  using Key = std::string;
  void spell_key(Key& key, const ScalarsIn& k) const;

  std::size_t scalars_;
  Scalar order_;
  std::unordered_map<Key, MoveList> kept_;
  mutable PackedScalars rehearsed_;
};

}  // namespace ecbench
