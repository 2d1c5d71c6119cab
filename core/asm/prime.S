/* Prime fields of 1 to 9 limbs, out of line. Every routine has the signature and the contract of
   its member of Routines (core/field/routines.hpp); its twin is in portable_prime.cpp. */

#include "core/asm/prime_macros.mac"

#define MONTGOMERY_FACTOR 128 /* its offset in Modulus, which begins with p */

/* Each reduction takes what PRODUCT leaves, below p^2. Two addresses wait above that. */
#define RESULT 16*.Ln(%rsp)
#define MODULUS 16*.Ln+8(%rsp)

/* After n Montgomery steps the low half is at most p, and the high half is below p. */
.macro ADD_HIGH_HALF
  mov RESULT, %rdi
  mov MODULUS, %rcx
  CHAIN addq, adcq, 8*.Ln, %rsp, .Ln, .Ln
  STORE_REDUCED .Ln
.endm

.macro REDUCE_MONTGOMERY
  mov MODULUS, %rcx
  .set .Li, 0
  .rept .Ln
    LIMB movq, , .Li, %rdx
    imul MONTGOMERY_FACTOR(%rcx), %rdx
    xor %eax, %eax
    ADD_ROW 0, %rcx, .Li, .Ln
    .set .Li, .Li + 1
  .endr
  ADD_HIGH_HALF
.endm

/* Montgomery for p = 2^384 - c, c = 2^128 + 2^96 - 2^32 + 1, by shifts alone. A step has
   q = (2^32 + 1) t0, puts q on top and subtracts q c. With q 2^32 = (H, L), the limbs of q c are
   t0, then L - H, then q + H. What the third would borrow waits in %rsi, negated, for the next step. */
.macro REDUCE_P384
  mov $32, %edx
  xor %esi, %esi
  .set .Li, 0
  .rept 6
    LIMB movq, , .Li, %rax
    shl $32, %rax
    LIMB addq, %rax, .Li
    LIMB movq, , .Li, %rcx
    LIMB movq, %rcx, .Li+6
    shrx %rdx, %rcx, %rdi
    sbb %rdi, %rax
    sbb %rsi, %rdi
    add %rcx, %rdi
    sbb %rsi, %rsi
    LIMB subq, %rax, .Li+1
    LIMB sbbq, %rdi, .Li+2
    sbb $0, %rsi
    .set .Li, .Li + 1
  .endr
  neg %rsi
  LIMB subq, %rsi, 8
  RIPPLE sbbq, 9, 3
  ADD_HIGH_HALF
.endm

/* Plain form for p = 2^521 - 1: s = low 521 bits + the rest + 1. If s reaches 2^521 the result is
   s - 2^521, and otherwise s - 1. Words 9 and up weigh 2^576 = 2^55. */
.macro REDUCE_P521
  LIMB movq, , 8, %rsi
  mov %rsi, %rcx
  shr $9, %rsi
  and $511, %ecx
  inc %rsi
  movabs $0x80000000000000, %rdx
  xor %eax, %eax
  LIMB adox, %rsi, 0
  ADD_ROW 72, %rsp, 0, 8
  LIMB addq, %rcx, 8
  LIMB cmpq, $512, 8
  RIPPLE sbbq, 0, 9
  LIMB andq, $511, 8
  mov RESULT, %rdi
  STORE 0, 9, 0, %rdi
.endm

/* Plain form for p = 2^192 - c, c = 2^64 + 1 (Solinas). The second fold adds one c too many. It
   carries just when the value had reached p, and then is right; otherwise that c comes off again. */
.macro REDUCE_P192
  mov $1, %eax
  mov 24(%rsp), %rsi
  mov 32(%rsp), %rdx
  mov 40(%rsp), %rcx
  add %rsi, %r8
  adc %rsi, %r9
  adc %rdx, %r10
  adc $0, %eax
  add %rcx, %r8
  adc %rcx, %r9
  adc %rcx, %r10
  adc $0, %eax
  add %rdx, %r9
  adc $0, %r10
  adc $0, %eax
  add %rax, %r8
  adc %rax, %r9
  adc $0, %r10
  sbb %eax, %eax
  inc %eax
  sub %rax, %r8
  sbb %rax, %r9
  sbb $0, %r10
  mov RESULT, %rdi
  STORE 0, 3, 0, %rdi
.endm

.macro MUL_AND_SQR name, n, used, reduce
  BEGIN ecbench_mul_\name, \n, \used, 16*\n+16
  mov %rdi, RESULT
  mov %rcx, MODULUS
  mov %rdx, %rcx
  PRODUCT
  \reduce
  END ecbench_mul_\name

  BEGIN ecbench_sqr_\name, \n, \used, 16*\n+16
  mov %rdi, RESULT
  mov %rdx, MODULUS
  SQUARE
  \reduce
  END ecbench_sqr_\name
.endm

/* Adds p = (base) to the n limbs unless %rax is zero; (%rdi) is scratch. Leaves the carry in CF. */
.macro ADD_P_UNLESS_ZERO base
  STORE 0, .Ln, 0, %rdi
  CHAIN addq, adcq, 0, \base, 0, .Ln
  sbb %esi, %esi
  test %eax, %eax
  CHAIN cmovz, cmovz, 0, %rdi, 0, .Ln
.endm

.macro LINEAR n
  BEGIN ecbench_add_\n, \n, \n
  CHAIN movq, movq, 0, %rsi, 0, .Ln
  CHAIN addq, adcq, 0, %rdx, 0, .Ln
  STORE_REDUCED 0
  END ecbench_add_\n

  BEGIN ecbench_sub_\n, \n, \n
  CHAIN movq, movq, 0, %rsi, 0, .Ln
  CHAIN subq, sbbq, 0, %rdx, 0, .Ln
  sbb %eax, %eax
  ADD_P_UNLESS_ZERO %rcx
  STORE 0, .Ln, 0, %rdi
  END ecbench_sub_\n

  BEGIN ecbench_halve_\n, \n, \n
  CHAIN movq, movq, 0, %rsi, 0, .Ln
  mov %r8d, %eax
  and $1, %eax
  ADD_P_UNLESS_ZERO %rdx
  and %esi, %eax
  neg %eax /* CF: p was added and carried */
  .set .Li, .Ln
  .rept .Ln
    .set .Li, .Li - 1
    LIMB rcrq, $1, .Li
  .endr
  STORE 0, .Ln, 0, %rdi
  END ecbench_halve_\n
.endm

.text
.irp n, 1, 2, 3, 5, 6, 7, 8, 9
  MUL_AND_SQR \n, \n, \n+1, REDUCE_MONTGOMERY
  LINEAR \n
.endr
MUL_AND_SQR p192, 3, 4, REDUCE_P192
MUL_AND_SQR p384, 6, 7, REDUCE_P384
MUL_AND_SQR p521, 9, 10, REDUCE_P521

.section .note.GNU-stack, "", @progbits
