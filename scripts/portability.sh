#!/usr/bin/env bash
# usage: scripts/portability.sh CHECK...
#   old-cpu   the release binary, under qemu, on an x86-64 without ADX, BMI2 or PCLMULQDQ
#   clang     a build with clang and with no optional dependency, and its C++ tests
#   current   the same with the compiler and libraries of $CONDA_PREFIX (see docs/building.md)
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

# usage: build_and_test NAME CMAKE_OPTION...
build_and_test() {
  local folder=build/$1
  shift
  cmake --preset release -B "$folder" --log-level=WARNING -DECBENCH_WERROR=ON \
    -DCMAKE_REQUIRE_FIND_PACKAGE_Catch2=ON "$@" >/dev/null
  cmake --build "$folder" --parallel "$(nproc)"
  ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error
}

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
      build_and_test clang -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 "${no_optional[@]}"
      check_answers build/clang/ecbench
      ;;
    current)
      build_and_test current -DCMAKE_PREFIX_PATH="${CONDA_PREFIX:?activate an environment first}" \
        "${no_optional[@]}" -DVALGRIND=OFF
      check_answers build/current/ecbench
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
      sed -n '2,7s/^# //p' "$0" >&2
      exit 2
      ;;
  esac
done
