#!/usr/bin/env bash
# usage: scripts/check-kernel.sh
# Proves that core/kernel is freestanding: it compiles for a Cortex-M4, with 32-bit limbs and without
# exceptions or RTTI, and then needs no symbol but the compiler's own helpers. So it has no GMP and
# no heap. Its files are compiled as one, as the target cortex-m4 does, with every form's groups.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh cortex-m4

out=build/kernel
rm -rf $out && mkdir -p $out
find core/kernel core/guest core/asm/cortex_m4 tests/freestanding/groups.cpp -name '*.[ch]pp' \
  -printf '#include "%p"\n' | sort >$out/all.cpp
arm-none-eabi-g++ -std=c++20 -mcpu=cortex-m4 -mthumb -Os -ffreestanding -fno-exceptions -fno-rtti \
  -Wall -Wextra -Wno-missing-field-initializers -Wno-psabi -Werror -DECBENCH_LIMB_BITS=32 \
  -DECBENCH_FIELD_LIMBS=8 -I. -c $out/all.cpp -o $out/kernel.o
if arm-none-eabi-nm --undefined-only --demangle $out/kernel.o |
  grep -vE ' (mem(cpy|move|set|cmp)|__aeabi_u?[il][a-z]+|__[a-z]+[sd]i2|__cxa_pure_virtual)$' |
  grep -vF 'ecbench::guest::make_driver'; then
  echo "^ the kernel may not need these"
  exit 1
fi
echo "core/kernel is freestanding"
