//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions, so they are written as words. Each is its
// opcode from the A64 manual, arrangement included, with the numbers of its registers:
// Rm at bit 16, Rn at bit 5 and Rd at bit 0. Operands are in Go's order, destination last.
#define ENCODE(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))

#define MLA_B16(m, n, d)    ENCODE(0x4e209400, m, n, d) // d += n × m
#define USHL_B16(m, n, d)   ENCODE(0x6e204400, m, n, d) // d = n << m, or >> −m
#define CMHI_B16(m, n, d)   ENCODE(0x6e203400, m, n, d) // d = −1 where n > m
#define UMULL_B8(m, n, d)   ENCODE(0x2e20c000, m, n, d) // d = n × m, widening the low half
#define UMULL2_B16(m, n, d) ENCODE(0x6e20c000, m, n, d) // the same of the high half
#define UMULL_H4(m, n, d)   ENCODE(0x2e60c000, m, n, d)
#define UMULL2_H8(m, n, d)  ENCODE(0x6e60c000, m, n, d)
#define UADDLP_B16(n, d)    ENCODE(0x6e202800, 0, n, d) // d = the sums of n's pairs, widened
#define UADALP_H8(n, d)     ENCODE(0x6e606800, 0, n, d) // d += the same
#define UMINV_H8(n, d)      ENCODE(0x6e71a800, 0, n, d) // d = n's least lane
#define UCVTF_D2(n, d)      ENCODE(0x6e61d800, 0, n, d) // d = float64(n)
#define FMUL_D2(m, n, d)    ENCODE(0x6e60dc00, m, n, d)
#define FADD_D2(m, n, d)    ENCODE(0x4e60d400, m, n, d)

// THROW is a step of two generators. It leaves their faces in the halfwords of
// faces, and keeps the lowest low half of a product in V16.
#define THROW(a, b, c, counter, faces) \
	VADD  a.D2, counter.D2, V20.D2 \
	VADD  b.D2, V20.D2, V20.D2     \
	VUSHR $11, b.D2, a.D2          \
	VEOR  b.B16, a.B16, a.B16      \
	VSHL  $3, c.D2, b.D2           \
	VADD  c.D2, b.D2, b.D2         \
	VTBL  V15.B16, [c.B16], c.B16  \
	VADD  V20.D2, c.D2, c.D2       \
	UMULL_H4(14, 20, 21)           \
	UMULL2_H8(14, 20, 22)          \
	VUZP1 V22.H8, V21.H8, V20.H8   \
	VUZP2 V22.H8, V21.H8, faces.H8 \
	VUMIN V20.H8, V16.H8, V16.H8

// QUARTER makes 16 dice of a batch.
#define QUARTER(a, b, c, dice) \
	THROW(a, b, c, V12, dice) \
	THROW(a, b, c, V17, V23)  \
	VSLI $8, V23.H8, dice.H8

// RANK counts the steps, V28 to V30, that each die in the register numbered n is above.
#define RANK(n, dice) \
	CMHI_B16(28, n, 20)             \
	CMHI_B16(29, n, 21)             \
	CMHI_B16(30, n, 22)             \
	VADD V20.B16, V21.B16, V20.B16  \
	VADD V20.B16, V22.B16, V20.B16  \
	VSUB V20.B16, V31.B16, dice.B16

// func rollNEON(state *Generator, dst []byte, sides, threshold uint16, steps *Steps)
TEXT ·rollNEON(SB), NOSPLIT, $0-48
	MOVD   state+0(FP), R0
	MOVD   dst_base+8(FP), R1
	MOVD   dst_len+16(FP), R2
	MOVHU  sides+32(FP), R3
	MOVHU  threshold+34(FP), R4
	MOVD   steps+40(FP), R5
	ADD    R1, R2
	MOVD   R0, R6
	VLD1.P 64(R6), [V0.D2, V1.D2, V2.D2, V3.D2]
	VLD1.P 64(R6), [V4.D2, V5.D2, V6.D2, V7.D2]
	VLD1.P 64(R6), [V8.D2, V9.D2, V10.D2, V11.D2]
	MOVD   (R6), R7
	VDUP   R3, V14.H8

	// SFC64's rotation, by 24 bits, is a shuffle of bytes.
	VMOVQ $0x0403020100070605, $0x0c0b0a09080f0e0d, V15
	VMOVI $0, V31.B16
	CBZ   R5, batch
	VLD3R (R5), [V28.B16, V29.B16, V30.B16]

batch:
	VDUP  R7, V12.D2
	ADD   $1, R7
	VDUP  R7, V17.D2
	ADD   $1, R7
	VMOVI $255, V16.B16
	QUARTER(V0, V4, V8, V24)
	QUARTER(V1, V5, V9, V25)
	QUARTER(V2, V6, V10, V26)
	QUARTER(V3, V7, V11, V27)
	UMINV_H8(16, 16)
	VMOV  V16.H[0], R8
	CMP   R4, R8
	BLO   batch
	CBZ   R5, keep
	RANK(24, V24)
	RANK(25, V25)
	RANK(26, V26)
	RANK(27, V27)

keep:
	VST1.P [V24.B16, V25.B16, V26.B16, V27.B16], 64(R1)
	CMP    R2, R1
	BLO    batch

	VST1.P [V0.D2, V1.D2, V2.D2, V3.D2], 64(R0)
	VST1.P [V4.D2, V5.D2, V6.D2, V7.D2], 64(R0)
	VST1.P [V8.D2, V9.D2, V10.D2, V11.D2], 64(R0)
	MOVD   R7, (R0)
	RET

// LOOKUP is a loop that puts 64 indexes in V4 to V7, and translates each register of them.
#define LOOKUP(label, translate) \
label:                                                  \
	VLD1.P 64(R1), [V0.B16, V1.B16, V2.B16, V3.B16] \
	VLD1.P 64(R2), [V4.B16, V5.B16, V6.B16, V7.B16] \
	MLA_B16(8, 0, 4)                                \
	MLA_B16(8, 1, 5)                                \
	MLA_B16(8, 2, 6)                                \
	MLA_B16(8, 3, 7)                                \
	translate(V4, V0)                               \
	translate(V5, V1)                               \
	translate(V6, V2)                               \
	translate(V7, V3)                               \
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R0) \
	SUBS   $64, R3                                  \
	BNE    label                                    \
	RET

#define AMONG16(index, out) VTBL index.B16, [V16.B16], out.B16
#define AMONG64(index, out) VTBL index.B16, [V16.B16, V17.B16, V18.B16, V19.B16], out.B16

// VTBX leaves a lane alone if its index is out of range, as it is for all but one part of the table.
#define AMONG128(index, out) \
	AMONG64(index, out)               \
	VSUB V9.B16, index.B16, index.B16 \
	VTBX index.B16, [V20.B16, V21.B16, V22.B16, V23.B16], out.B16

#define AMONG256(index, out) \
	AMONG128(index, out)                                          \
	VSUB V9.B16, index.B16, index.B16                             \
	VTBX index.B16, [V24.B16, V25.B16, V26.B16, V27.B16], out.B16 \
	VSUB V9.B16, index.B16, index.B16                             \
	VTBX index.B16, [V28.B16, V29.B16, V30.B16, V31.B16], out.B16

// func lookupNEON(dst, high, low []byte, radix uint16, table *Table)
TEXT ·lookupNEON(SB), NOSPLIT, $0-88
	MOVD   dst_base+0(FP), R0
	MOVD   dst_len+8(FP), R3
	MOVD   high_base+24(FP), R1
	MOVD   low_base+48(FP), R2
	MOVHU  radix+72(FP), R4
	MOVD   table+80(FP), R5
	MOVD   Table_chunks(R5), R6
	VDUP   R4, V8.B16
	VMOVI  $64, V9.B16
	VLD1.P 64(R5), [V16.B16, V17.B16, V18.B16, V19.B16]
	CMP    $1, R6
	BEQ    among16
	CMP    $4, R6
	BLS    among64
	VLD1.P 64(R5), [V20.B16, V21.B16, V22.B16, V23.B16]
	CMP    $8, R6
	BLS    among128
	VLD1.P 64(R5), [V24.B16, V25.B16, V26.B16, V27.B16]
	VLD1   (R5), [V28.B16, V29.B16, V30.B16, V31.B16]
	LOOKUP(among256, AMONG256)
	LOOKUP(among128, AMONG128)
	LOOKUP(among64, AMONG64)
	LOOKUP(among16, AMONG16)

// TERM adds the scaled field of the register numbered n to that numbered sum.
#define TERM(n, src, sum) \
	USHL_B16(8, n, n)             \
	VAND V9.B16, src.B16, src.B16 \
	MLA_B16(10, n, sum)

// func addNEON(memory, src []byte, terms []Term)
TEXT ·addNEON(SB), NOSPLIT, $0-72
	MOVD memory_base+0(FP), R0
	MOVD terms_base+48(FP), R1
	MOVD terms_len+56(FP), R2

term:
	MOVD  src_base+24(FP), R3
	MOVD  src_len+32(FP), R4
	MOVD  Term_Dst(R1), R5
	MOVD  Term_Base(R1), R6
	ADD   R0, R5
	ADD   R0, R6
	MOVWU Term_Shift(R1), R7
	NEG   R7, R7
	VDUP  R7, V8.B16
	MOVBU Term_Mask(R1), R7
	VDUP  R7, V9.B16
	MOVH  Term_Scale(R1), R7
	VDUP  R7, V10.B16

lanes:
	VLD1.P 64(R3), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1.P 64(R6), [V4.B16, V5.B16, V6.B16, V7.B16]
	TERM(0, V0, 4)
	TERM(1, V1, 5)
	TERM(2, V2, 6)
	TERM(3, V3, 7)
	VST1.P [V4.B16, V5.B16, V6.B16, V7.B16], 64(R5)
	SUBS   $64, R4
	BNE    lanes

	ADD  $Term__size, R1
	SUBS $1, R2
	BNE  term
	RET

// ORDER compares the registers numbered a and b, into out.
#define ORDER(a, b, out) \
	CMHI_B16(b, a, 9)            \
	CMHI_B16(a, b, 10)           \
	VSUB V9.B16, V8.B16, out.B16 \
	VADD V10.B16, out.B16, out.B16

// func compareNEON(dst, a, b []byte)
TEXT ·compareNEON(SB), NOSPLIT, $0-72
	MOVD  dst_base+0(FP), R0
	MOVD  dst_len+8(FP), R3
	MOVD  a_base+24(FP), R1
	MOVD  b_base+48(FP), R2
	VMOVI $1, V8.B16

lanes:
	VLD1.P 64(R1), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1.P 64(R2), [V4.B16, V5.B16, V6.B16, V7.B16]
	ORDER(0, 4, V0)
	ORDER(1, 5, V1)
	ORDER(2, 6, V2)
	ORDER(3, 7, V3)
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R0)
	SUBS   $64, R3
	BNE    lanes
	RET

// MATCH counts the lanes that equal V8. In the longest row, each of two counters reaches 128.
#define MATCH(src, counter) \
	VCMEQ V8.B16, src.B16, src.B16 \
	VSUB  src.B16, counter.B16, counter.B16

// func matchesNEON(src []byte, value byte) uint64
TEXT ·matchesNEON(SB), NOSPLIT, $0-40
	MOVD  src_base+0(FP), R0
	MOVD  src_len+8(FP), R1
	MOVBU value+24(FP), R2
	VDUP  R2, V8.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16

lanes:
	VLD1.P 64(R0), [V0.B16, V1.B16, V2.B16, V3.B16]
	MATCH(V0, V4)
	MATCH(V1, V5)
	MATCH(V2, V4)
	MATCH(V3, V5)
	SUBS   $64, R1
	BNE    lanes

	VUADDLV V4.B16, V4
	VUADDLV V5.B16, V5
	VMOV    V4.H[0], R0
	VMOV    V5.H[0], R1
	ADD     R1, R0
	MOVD    R0, ret+32(FP)
	RET

// func dotNEON(a, b []byte) (sum, products uint64)
TEXT ·dotNEON(SB), NOSPLIT, $0-64
	MOVD  a_base+0(FP), R0
	MOVD  a_len+8(FP), R2
	MOVD  b_base+24(FP), R1
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16

lanes:
	VLD1.P 16(R0), [V0.B16]
	VLD1.P 16(R1), [V1.B16]
	UADDLP_B16(0, 2)
	UMULL_B8(0, 1, 3)
	UMULL2_B16(0, 1, 4)
	UADALP_H8(2, 5)
	UADALP_H8(3, 6)
	UADALP_H8(4, 7)
	SUBS   $16, R2
	BNE    lanes

	VADD    V7.S4, V6.S4, V6.S4
	VUADDLV V5.S4, V5
	VUADDLV V6.S4, V6
	VMOV    V5.D[0], R0
	VMOV    V6.D[0], R1
	MOVD    R0, sum+48(FP)
	MOVD    R1, products+56(FP)
	RET

// WEIGH adds the weighted whole numbers of the register numbered n to that numbered sum.
// Here and in DRAIN the product is rounded first, as on every other CPU.
#define WEIGH(n, sum) \
	UCVTF_D2(n, n)   \
	FMUL_D2(8, n, n) \
	FADD_D2(n, sum, sum)

// func widenNEON(dst []float64, src []byte, weight float64)
TEXT ·widenNEON(SB), NOSPLIT, $0-56
	MOVD dst_base+0(FP), R0
	MOVD dst_len+8(FP), R2
	MOVD src_base+24(FP), R1
	MOVD weight+48(FP), R3
	VDUP R3, V8.D2

lanes:
	VLD1.P 8(R1), [V0.B8]
	VLD1   (R0), [V4.D2, V5.D2, V6.D2, V7.D2]
	VUXTL  V0.B8, V0.H8
	VUXTL2 V0.H8, V2.S4
	VUXTL  V0.H4, V0.S4
	VUXTL2 V0.S4, V1.D2
	VUXTL  V0.S2, V0.D2
	VUXTL2 V2.S4, V3.D2
	VUXTL  V2.S2, V2.D2
	WEIGH(0, 4)
	WEIGH(1, 5)
	WEIGH(2, 6)
	WEIGH(3, 7)
	VST1.P [V4.D2, V5.D2, V6.D2, V7.D2], 64(R0)
	SUBS   $8, R2
	BNE    lanes
	RET

#define GATHER(n, sum) \
	FADD_D2(n, sum, sum) \
	FMUL_D2(n, n, n)     \
	FADD_D2(n, sum+8, sum+8)

// DRAIN adds eight lanes to the four sums from the register numbered first, and to the squares eight further on.
#define DRAIN(first) \
	VLD1   (R2), [V0.D2, V1.D2, V2.D2, V3.D2]   \
	VST1.P [V4.D2, V5.D2, V6.D2, V7.D2], 64(R2) \
	GATHER(0, first)                            \
	GATHER(1, first+1)                          \
	GATHER(2, first+2)                          \
	GATHER(3, first+3)

#define CLEAR(a, b, c, d) \
	VMOVI $0, a.B16 \
	VMOVI $0, b.B16 \
	VMOVI $0, c.B16 \
	VMOVI $0, d.B16

// func drainNEON(sums, squares *[Partials]float64, src []float64)
TEXT ·drainNEON(SB), NOSPLIT, $0-40
	MOVD sums+0(FP), R0
	MOVD squares+8(FP), R1
	MOVD src_base+16(FP), R2
	MOVD src_len+24(FP), R3
	CLEAR(V4, V5, V6, V7)
	CLEAR(V16, V17, V18, V19)
	CLEAR(V20, V21, V22, V23)
	CLEAR(V24, V25, V26, V27)
	CLEAR(V28, V29, V30, V31)

lanes:
	DRAIN(16)
	DRAIN(20)
	SUBS $16, R3
	BNE  lanes

	VST1.P [V16.D2, V17.D2, V18.D2, V19.D2], 64(R0)
	VST1   [V20.D2, V21.D2, V22.D2, V23.D2], (R0)
	VST1.P [V24.D2, V25.D2, V26.D2, V27.D2], 64(R1)
	VST1   [V28.D2, V29.D2, V30.D2, V31.D2], (R1)
	RET
