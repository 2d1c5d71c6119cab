#!/usr/bin/env bash
# usage: scripts/check-kernel.sh
# Proves that core/kernel is freestanding: it compiles for a Cortex-M4, with 32-bit limbs and without
# exceptions or RTTI, and then needs no symbol but the compiler's own helpers. So it has no GMP and
# no heap.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh kernel

out=build/kernel
rm -rf $out && mkdir -p $out
find core/kernel -name '*.hpp' -printf '#include "%p"\n' | sort >$out/headers.cpp
for source in $(find core/kernel tests/freestanding -name '*.cpp') $out/headers.cpp; do
  arm-none-eabi-g++ -std=c++20 -mcpu=cortex-m4 -mthumb -Os -ffreestanding -fno-exceptions -fno-rtti \
    -Wall -Wextra -Wno-missing-field-initializers -Wno-psabi -Werror -DECBENCH_LIMB_BITS=32 -I. \
    -c "$source" -o "$out/${source//\//-}.o"
done
arm-none-eabi-ld -r $out/*.o -o $out/kernel
if arm-none-eabi-nm --undefined-only --demangle $out/kernel |
  grep -vE ' (mem(cpy|move|set|cmp)|__aeabi_u?[il][a-z]+|__[a-z]+[sd]i2|__cxa_pure_virtual)$'; then
  echo "^ the kernel may not need these"
  exit 1
fi
echo "core/kernel is freestanding"
