#!/usr/bin/env bash
# usage: scripts/portability.sh CHECK...
#   old-cpu   the release binary, under qemu, on an x86-64 without ADX, BMI2 or PCLMULQDQ
#   clang     a build with clang and with no optional dependency, and its C++ tests
#   current   the same with the compiler and libraries of $CONDA_PREFIX (see docs/building.md)
#   taint     the arithmetic as clang compiles it, and its test of constant time under valgrind
#   narrow    the arithmetic on 32-bit limbs, and its tests
#   aarch64   a cross build of the arithmetic, and its tests under qemu
set -euo pipefail
cd "$(dirname "$0")/.."

# usage: check_answers COMMAND...
# A run exits 1 if any cell disagrees with the GMP reference.
check_answers() {
  "$@" run --curve P-192 --curve P-256 --curve secp256k1 --curve P-384 --curve P-521 --curve K-163 \
    --algorithm auto --algorithm jsf5 --algorithm signed-window --measure counts --quiet \
    --columns curve,algorithm,backend,status --format csv
}

# usage: configure NAME CMAKE_OPTION...
configure() {
  cmake --preset release -B "build/$1" --log-level=WARNING -DECBENCH_WERROR=ON \
    -DCMAKE_REQUIRE_FIND_PACKAGE_Catch2=ON "${@:2}" >/dev/null
}

# usage: build_and_test NAME CMAKE_OPTION...
build_and_test() {
  configure "$@"
  cmake --build "build/$1" --parallel "$(nproc)"
  ctest --test-dir "build/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error
}

with_clang=(-DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19)
no_optional=(-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_DISABLE_FIND_PACKAGE_OpenSSL=ON
  -DNS3_INCLUDE_DIR=OFF -DCALLGRIND_INCLUDE_DIR=OFF)

(($#)) || set -- usage
for check in "$@"; do
  case $check in
    old-cpu)
      scripts/setup.sh old-cpu
      [[ -x build/release/ecbench ]] || scripts/build.sh
      rows=$(check_answers qemu-x86_64 -cpu core2duo build/release/ecbench)
      echo "$rows"
      [[ $rows == *,portable,ok* && $rows != *asm* && $rows != *unsupported* ]]
      ;;
    clang)
      scripts/setup.sh build test clang
      build_and_test clang "${with_clang[@]}" "${no_optional[@]}"
      check_answers build/clang/ecbench
      ;;
    current)
      build_and_test current -DCMAKE_PREFIX_PATH="${CONDA_PREFIX:?activate an environment first}" \
        "${no_optional[@]}" -DVALGRIND=OFF
      check_answers build/current/ecbench
      ;;
    taint)
      scripts/setup.sh build optional test clang
      configure taint "${with_clang[@]}" -DECBENCH_CORE_ONLY=ON
      cmake --build build/taint --parallel "$(nproc)" --target test_core_engine
      ctest --test-dir build/taint --tests-regex '^constant_time$' --output-on-failure --no-tests=error
      ;;
    narrow)
      scripts/setup.sh build test
      build_and_test narrow -DECBENCH_CORE_ONLY=ON -DECBENCH_LIMB_BITS=32 -DVALGRIND=OFF \
        -DCMAKE_CXX_FLAGS=-O1
      ;;
    aarch64)
      scripts/setup.sh build test aarch64
      build_and_test aarch64 -DECBENCH_CORE_ONLY=ON -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 \
        -DCMAKE_DISABLE_FIND_PACKAGE_OpenSSL=ON
      ;;
    *)
      sed -n '2,8s/^# //p' "$0" >&2
      exit 2
      ;;
  esac
done
