// The segmented JSF-5 recoder with BMI2 and ADX, after chen2023 Alg. A7. The digits of x are
// added on the carry flag and those of y on the overflow flag. Its portable twin is
// recode_segmented in core/kernel/recode/jsf5.cpp.
//
// Code* ecbench_jsf5_recode(Limb* x, Limb* y, Code* codes, size_t limbs, const RuleEntry* table)
//
// x and y have at least four limbs, with zeros above `limbs`. The table holds the negated digits.

#include "core/asm/x86_64/function.mac"

#define X0 %r8
#define X1 %r9
#define X2 %r10
#define X3 %r11
#define Y0 %r12
#define Y1 %r13
#define Y2 %r14
#define Y3 %r15
#define CODES %rax
#define TABLE %rbx
#define ENTRY %rbp
#define TOP_BIT %rdx
#define DX %rsi
#define DY %rdi
#define TEMP %rcx

// ENTRY = twice the index of the next column's entry, from twice what is left of x and y. Taking
// it before the halving keeps the halving out of the chain of dependent look-ups.
.macro find_entry x, y
	mov	\x, ENTRY
	mov	\y, TEMP
	and	$14, ENTRY
	and	$14, TEMP
	lea	(TEMP, ENTRY, 8), ENTRY
.endm

// Stores the entry's code and adds its digits to x and y. Leaves the digits' signs in DX and DY,
// zero in TEMP, and both carries pending.
.macro add_digits x, y
	movsbq	(TABLE, ENTRY, 2), DX
	movsbq	1(TABLE, ENTRY, 2), DY
	movzbl	2(TABLE, ENTRY, 2), %ecx
	mov	%cl, (CODES)
	inc	CODES
	xor	%ecx, %ecx
	adcx	DX, \x
	adox	DY, \y
	sarx	TOP_BIT, DX, DX
	sarx	TOP_BIT, DY, DY
.endm

.macro add_signs x, y
	adcx	DX, \x
	adox	DY, \y
.endm

// Turns DX and DY into what carried out of the top limbs, which the halving must shift back in.
.macro keep_carries
	adcx	TEMP, DX
	adox	TEMP, DY
.endm

// With `one`, a register that holds 1, it leaves both flags alone.
.macro halve low, high, one
	.ifb \one
	shr	\low
	.else
	shrx	\one, \low, \low
	.endif
	shlx	TOP_BIT, \high, TEMP
	lea	(\low, TEMP), \low
.endm

.macro halve_both x_low, x_high, y_low, y_high, one
	halve	\x_low, \x_high, \one
	halve	\y_low, \y_high, \one
.endm

// Recodes until the top limbs of x and y, the last of `count` in registers, are both zero.
.macro phase count, x_top, y_top
	jmp	2f
	.p2align 4
1:	add_digits X0, Y0
	.if \count > 1
	add_signs X1, Y1
	.endif
	.if \count > 2
	add_signs X2, Y2
	.endif
	.if \count > 3
	add_signs X3, Y3
	.endif
	keep_carries
	find_entry X0, Y0
	.if \count > 1
	halve_both X0, X1, Y0, Y1
	.endif
	.if \count > 2
	halve_both X1, X2, Y1, Y2
	.endif
	.if \count > 3
	halve_both X2, X3, Y2, Y3
	.endif
	halve_both \x_top, DX, \y_top, DY
2:	mov	\x_top, TEMP
	or	\y_top, TEMP
	jnz	1b
.endm

// While there are more than four limbs they stay in memory.
#define X_LIMBS X2
#define Y_LIMBS Y2
#define LIMBS X3
#define AT Y3

	.text
	FUNCTION ecbench_jsf5_recode
	.irp	register, rbx, rbp, r12, r13, r14, r15
	push	%\register
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset %\register, 0
	.endr
	mov	%rdi, X_LIMBS
	mov	%rsi, Y_LIMBS
	mov	%rdx, CODES
	mov	%rcx, LIMBS
	mov	%r8, TABLE
	mov	$63, TOP_BIT
	mov	(X_LIMBS), X0
	mov	(Y_LIMBS), Y0
	jmp	.Lmore_limbs

.Lcolumn_in_memory:
	add_digits X0, Y0
	mov	$1, AT
	mov	AT, ENTRY
.Lnext_limb:
	mov	(X_LIMBS, AT, 8), X1
	mov	(Y_LIMBS, AT, 8), Y1
	add_signs X1, Y1
	halve_both X0, X1, Y0, Y1, ENTRY
	mov	X0, -8(X_LIMBS, AT, 8)
	mov	Y0, -8(Y_LIMBS, AT, 8)
	mov	X1, X0
	mov	Y1, Y0
	mov	AT, TEMP
	lea	1(AT), AT
	not	TEMP			// LIMBS - AT, without touching the flags
	lea	(LIMBS, TEMP), TEMP
	jrcxz	.Ltop_limb
	jmp	.Lnext_limb
.Ltop_limb:
	keep_carries
	halve_both X0, DX, Y0, DY
	mov	X0, -8(X_LIMBS, LIMBS, 8)
	mov	Y0, -8(Y_LIMBS, LIMBS, 8)
	mov	(X_LIMBS), X0
	mov	(Y_LIMBS), Y0
.Lmore_limbs:
	lea	(X0, X0), DX
	lea	(Y0, Y0), DY
	find_entry DX, DY
	cmp	$4, LIMBS
	jbe	.Lin_registers
	mov	-8(X_LIMBS, LIMBS, 8), TEMP
	or	-8(Y_LIMBS, LIMBS, 8), TEMP
	jnz	.Lcolumn_in_memory
	dec	LIMBS
	jmp	.Lmore_limbs

.Lin_registers:
	mov	8(X_LIMBS), X1
	mov	8(Y_LIMBS), Y1
	mov	24(X_LIMBS), X3
	mov	24(Y_LIMBS), Y3
	mov	16(X_LIMBS), X2
	mov	16(Y_LIMBS), Y2
	phase	4, X3, Y3
	phase	3, X2, Y2
	phase	2, X1, Y1
	phase	1, X0, Y0

	.irp	register, r15, r14, r13, r12, rbp, rbx
	pop	%\register
	.cfi_adjust_cfa_offset -8
	.cfi_restore %\register
	.endr
	RETURN_FROM ecbench_jsf5_recode
