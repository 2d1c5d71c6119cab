/* Prime fields of 1 to 9 limbs, out of line. Every routine has the contract of Routines
   (core/kernel/field/routines.hpp); its twin is in portable_prime.cpp, or for MUL_SUB in field.hpp,
   and for DOT in extension.hpp. */

#include "core/asm/x86_64/prime_macros.mac"

/* Offsets in Modulus, which begins with p. The last three are those of its Crandall. */
#define MONTGOMERY_FACTOR 128
#define SMALL_C 152
#define SPARE_BITS 160
#define WRAP 168

/* Each reduction takes what PRODUCT leaves, below p^2, or a mended difference; unless it says
   otherwise, with the low half kept. Addresses wait above that. */
#define RESULT 16*.Ln(%rsp)
#define MODULUS 16*.Ln+8(%rsp)
#define FACTOR_A 16*.Ln+16(%rsp)
#define FACTOR_B 16*.Ln+24(%rsp)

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

/* Adds %rdx times the n words at (base) to limbs .Li up, of which all n + 1 are in use. */
.macro ROW_WITHIN_RING base
  xor %eax, %eax
  .set .Lj, 0
  .rept .Ln
    mulx 8*.Lj(\base), %rax, %rdi
    LIMB adcx, %rax, .Li+.Lj
    LIMB adox, %rdi, .Li+.Lj+1
    .set .Lj, .Lj + 1
  .endr
  LIMB adcq, $0, .Li+.Ln
.endm

.macro STEP_WITHIN_RING modulus
  LIMB movq, , .Li, %rdx
  imul MONTGOMERY_FACTOR(\modulus), %rdx
  ROW_WITHIN_RING \modulus
.endm

/* Stores what n such steps leave, which is below 2p, at the address in (%rsp). */
.macro STORE_BELOW_P modulus
  mov (%rsp), %rdi
  STORE .Ln, .Ln, 0, %rdi
  CHAIN subq, sbbq, 0, \modulus, .Ln, .Ln
  CHAIN cmovc, cmovc, 0, %rdi, .Ln, .Ln
  STORE .Ln, .Ln, 0, %rdi
.endm

/* For p below 2^(64 n - 1), a row and its Montgomery step together fit the ring, so they take turns
   and nothing is stored. What remains is below 2p. */
.macro MUL_WITH_SPARE_BIT n
  BEGIN ecbench_mul_spare_\n, \n, \n+2, 16
  mov %rdi, (%rsp)
  mov %rcx, %r13
  mov %rdx, %rcx
  .set .Li, 0
  .rept \n
    PRODUCT_ROW
    STEP_WITHIN_RING %r13
    .set .Li, .Li + 1
  .endr
  STORE_BELOW_P %r13
  END ecbench_mul_spare_\n
.endm

/* ab + cd from (r, a, b, c, d, modulus), for p below 2^(64 n - 2): two rows share each step (Longa,
   2022). The last three arguments move to the registers after the ring. */
.macro DOT n, c, d, modulus
  BEGIN ecbench_dot_\n, \n, \n+4, 16
  mov %rdi, (%rsp)
  mov %rcx, \c
  mov %r8, \d
  mov %r9, \modulus
  mov %rdx, %rcx
  .set .Li, 0
  .rept \n
    PRODUCT_ROW
    mov 8*.Li(\d), %rdx
    ROW_WITHIN_RING \c
    STEP_WITHIN_RING \modulus
    .set .Li, .Li + 1
  .endr
  STORE_BELOW_P \modulus
  END ecbench_dot_\n
.endm

/* A Montgomery step for p = 2^384 - c, c = 2^128 + 2^96 - 2^32 + 1, by shifts alone. It turns limb
   .Li, t0, into q = (2^32 + 1) t0, which belongs on top, and subtracts q c. With q 2^32 = (H, L),
   the limbs of q c are t0, then L - H, then q + H. What the third would borrow waits in `owed`,
   negated, for the next step. %edx is 32. */
.macro STEP_P384 owed
  LIMB shlx, %rdx, .Li, %rax
  LIMB addq, %rax, .Li
  LIMB shrx, %rdx, .Li, %rdi
  sbb %rdi, %rax
  sbb \owed, %rdi
  LIMB addq, , .Li, %rdi
  sbb \owed, \owed
  LIMB subq, %rax, .Li+1
  LIMB sbbq, %rdi, .Li+2
  sbb $0, \owed
.endm

.macro SETTLE_P384 owed
  neg \owed
  LIMB subq, \owed, 8
  RIPPLE sbbq, 9, 3
.endm

.macro REDUCE_P384
  .set .Lring, 6 /* so each q is on top where it stands */
  mov $32, %edx
  xor %esi, %esi
  .set .Li, 0
  .rept 6
    STEP_P384 %rsi
    .set .Li, .Li + 1
  .endr
  SETTLE_P384 %rsi
  ADD_HIGH_HALF
.endm

/* The steps wait for one another, so a product hides each under its next row. Each q goes to
   (%rsp), in place of the low word. */
.macro MUL_P384
  BEGIN ecbench_mul_p384, 6, 8, 16*6+16
  mov %rdi, RESULT
  mov %rcx, MODULUS
  mov %rdx, %rcx
  xor %r13d, %r13d
  .set .Li, 0
  .rept 6
    PRODUCT_ROW
    mov $32, %edx
    STEP_P384 %r13
    STORE .Li, 1, 8*.Li, %rsp
    .set .Li, .Li + 1
  .endr
  SETTLE_P384 %r13
  sbb %eax, %eax
  mov RESULT, %rdi
  mov MODULUS, %rcx
  CHAIN addq, adcq, 0, %rsp, 6, 6
  adc $0, %eax
  neg %eax /* CF: the carry, less that borrow */
  STORE_REDUCED 6
  END ecbench_mul_p384
.endm

/* Adds p to a negative high half. */
.macro MEND_P384
  sbb %rax, %rax
  mov %eax, %edi
  mov %rax, %rsi
  shl $32, %rsi
  lea (%rax, %rax), %rcx
  LIMB addq, %rdi, 6
  LIMB adcq, %rsi, 7
  LIMB adcq, %rcx, 8
  .irp index, 9, 10, 11
    LIMB adcq, %rax, \index
  .endr
.endm

/* A high word times 2^55, plus low word .Li and what the word before it passed `up`. */
.macro FOLD_P521 up, word, next
  mulx \word, \word, \next
  adcx \up, \word
  adox 8*.Li(%rsp), \word
.endm

/* Plain form for p = 2^521 - 1, with the high half kept: s = low 521 bits + the rest + 1. If s
   reaches 2^521 the result is s - 2^521, and otherwise s - 1. Words 9 to 16 weigh 2^576 = 2^55.
   Word 17 is 0, unless it is `signed`: then it may be the -1 of MEND_P521. */
.macro REDUCE_P521 signed
  mov 64(%rsp), %rdi
  mov %edi, %ecx
  shr $9, %rdi
  and $511, %ecx
  .ifb \signed
    inc %rdi
  .else
    stc
    LIMB adcq, , 17, %rdi
  .endif
  movabs $0x80000000000000, %rdx
  xor %eax, %eax
  LIMB movq, %rcx, 17
  .set .Li, 0
  .rept 8
    .if .Li % 2 == 0
      LIMB FOLD_P521, %rdi, 9+.Li, %rsi
    .else
      LIMB FOLD_P521, %rsi, 9+.Li, %rdi
    .endif
    .set .Li, .Li + 1
  .endr
  LIMB adcx, %rdi, 17
  LIMB adox, %rax, 17
  LIMB cmpq, $512, 17
  RIPPLE sbbq, 9, 9
  LIMB andq, $511, 17
  mov RESULT, %rdi
  STORE 9, 9, 0, %rdi
.endm

/* Adds p 2^521 = 2^1042 - 2^521 to a negative value: the mask adds the first term, and the sign
   word stands for the second. */
.macro MEND_P521
  LIMB andq, $0x3ffff, 16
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

/* Plain form for any p = 2^k - c (Crandall). The high half comes in as a multiple of `wrap`, and
   what then lies above bit k as a multiple of c, with one c too many. With the spare bits set, that
   carries just when the value had reached p, and then is right; otherwise the c comes off again. */
.macro REDUCE_CRANDALL
  mov MODULUS, %rsi
  mov WRAP(%rsi), %rdx
  xor %eax, %eax
  ADD_ROW 8*.Ln, %rsp, 0, .Ln
  mov SPARE_BITS(%rsi), %ecx
  mov SMALL_C(%rsi), %rdx
  LIMB movq, , .Ln-1, %rax
  LIMB movq, , .Ln, %rdi
  shld %cl, %rax, %rdi
  inc %rdi
  mov $-1, %rsi
  shrx %rcx, %rsi, %rsi
  mov %rsi, %rcx
  not %rcx
  LIMB orq, %rcx, .Ln-1
  mulx %rdi, %rax, %rdi
  LIMB addq, %rax, 0
  LIMB adcq, %rdi, 1
  RIPPLE adcq, 2, .Ln-2
  sbb %rax, %rax
  not %rax
  and %rdx, %rax
  LIMB subq, %rax, 0
  RIPPLE sbbq, 1, .Ln-1
  LIMB andq, %rsi, .Ln-1
  mov RESULT, %rdi
  STORE 0, .Ln, 0, %rdi
.endm

/* `first` and `rest` on limbs 7 to 13, against %rcx times c = 2^224 + 1. */
.macro TIMES_C_P448 first, rest
  mov %rcx, %rax
  shl $32, %rax
  LIMB \first, %rcx, 7
  RIPPLE \rest, 8, 2
  LIMB \rest, %rax, 10
  RIPPLE \rest, 11, 3
.endm

/* Stores limbs 7 to 13 plus (%rcx - 1) 2^448, mod p = 2^448 - c. The one c too many stays just when
   it carries. */
.macro FINISH_P448
  TIMES_C_P448 addq, adcq
  sbb %ecx, %ecx
  inc %ecx
  TIMES_C_P448 subq, sbbq
  mov RESULT, %rdi
  STORE 7, 7, 0, %rdi
.endm

/* Plain form, with the high half H kept. With u = 2^224, u^2 is u + 1, so H u^2 is H, plus H with
   its halves swapped, plus its upper half in place. */
.macro REDUCE_P448
  mov $32, %edx
  xor %ecx, %ecx
  .set .Li, 0
  .rept 7
    .set .Lbelow, 7 + (.Li + 3) % 7
    .set .Labove, 7 + (.Li + 4) % 7
    LIMB shrx, %rdx, .Lbelow, %rax
    LIMB shlx, %rdx, .Labove, %rdi
    lea (%rax, %rdi), %rax
    adc 8*.Li(%rsp), %rax
    mov %rax, 8*.Li(%rsp)
    .set .Li, .Li + 1
  .endr
  adc $1, %ecx
  LIMB shrx, %rdx, 10, %rax
  shl $32, %rax
  LIMB addq, %rax, 10
  .irp index, 11, 12, 13
    LIMB ADD_TO_ITSELF, , \index
  .endr
  adc $0, %ecx
  CHAIN addq, adcq, 0, %rsp, 7, 7
  adc $0, %ecx
  FINISH_P448
.endm

.macro ADD_TO_ITSELF register, unused
  adc \register, \register
.endm

.macro MUL_WORD_P448
  BEGIN ecbench_mul_word_p448, 7, 8, 16*7+16
  mov %rdi, RESULT
  FIRST_ROW 0, %rsi, 7, 7
  LIMB movq, , 14, %rcx
  inc %ecx
  FINISH_P448
  END ecbench_mul_word_p448
.endm

.macro FIELD_MUL name, n, used, reduce, kept=low
  BEGIN ecbench_mul_\name, \n, \used, 16*\n+16
  mov %rdi, RESULT
  mov %rcx, MODULUS
  mov %rdx, %rcx
  PRODUCT \kept
  \reduce
  END ecbench_mul_\name
.endm

.macro FIELD_SQR name, n, used, reduce, kept=low
  BEGIN ecbench_sqr_\name, \n, \used, 16*\n+16
  mov %rdi, RESULT
  mov %rdx, MODULUS
  SQUARE \kept
  \reduce
  END ecbench_sqr_\name
.endm

/* ab - cd from (r, a, b, c, d, modulus), or for `sqr` ab - c^2 from (r, a, b, c, modulus), under
   one reduction. */
.macro MUL_SUB kind, name, n, mend, reduce, kept=low
  BEGIN ecbench_mul_sub_\kind\()_\name, \n, \n+1, 16*\n+32
  mov %rdi, RESULT
  mov %rsi, FACTOR_A
  mov %rdx, FACTOR_B
  mov %rcx, %rsi
  .ifc \kind, mul
    mov %r9, MODULUS
    mov %r8, %rcx
    PRODUCT low
  .else
    mov %r8, MODULUS
    SQUARE low
  .endif
  mov FACTOR_A, %rsi
  mov FACTOR_B, %rcx
  PRODUCT_LESS \kept, \mend
  \reduce
  END ecbench_mul_sub_\kind\()_\name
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
  FIELD_MUL \n, \n, \n+1, REDUCE_MONTGOMERY
  FIELD_SQR \n, \n, \n+1, REDUCE_MONTGOMERY
  LINEAR \n
.endr
.irp n, 3, 5, 6, 7, 8, 9
  FIELD_MUL crandall_\n, \n, \n+1, REDUCE_CRANDALL
  FIELD_SQR crandall_\n, \n, \n+1, REDUCE_CRANDALL
.endr
MUL_WITH_SPARE_BIT 6
DOT 4, %rbp, %r12, %r13
DOT 6, %r13, %r14, %r15
FIELD_MUL p448, 7, 8, REDUCE_P448, high
FIELD_SQR p448, 7, 8, REDUCE_P448, high
MUL_WORD_P448
FIELD_MUL p192, 3, 4, REDUCE_P192
FIELD_SQR p192, 3, 4, REDUCE_P192
MUL_P384
FIELD_SQR p384, 6, 7, REDUCE_P384
FIELD_MUL p521, 9, 10, REDUCE_P521, high
FIELD_SQR p521, 9, 10, REDUCE_P521, high
.irp kind, mul, sqr
  MUL_SUB \kind, p384, 6, MEND_P384, REDUCE_P384
  MUL_SUB \kind, p521, 9, MEND_P521, "REDUCE_P521 signed", high
.endr
