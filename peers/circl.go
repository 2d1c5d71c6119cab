// Cloudflare's CIRCL, on FourQ.
package main

import (
	"crypto/subtle"
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"github.com/cloudflare/circl/ecc/fourq"
)

const refusal = "it has only kP and kG on FourQ"

const cofactor = 392

// In plugin.h's order. Each is little-endian.
func parts(p *fourq.Point) [4]*fourq.Fp { return [4]*fourq.Fp{&p.X[0], &p.X[1], &p.Y[0], &p.Y[1]} }

// plugin.h has zeros for the neutral element (0, 1). This is the byte in which they differ.
const lowByteOfY = 3*fourq.SizeFp - 1

var neutral = [4 * fourq.SizeFp]byte{lowByteOfY: 1}

func read(bytes []byte) *fourq.Point {
	p := new(fourq.Point)
	if slices.Max(bytes) == 0 {
		bytes = neutral[:]
	}
	for i, part := range parts(p) {
		copy(part[:], bytes[i*fourq.SizeFp:])
		slices.Reverse(part[:])
	}
	return p
}

// CIRCL may leave an element between p = 2^127 - 1 and 2p.
func writeElement(out []byte, element *fourq.Fp) {
	low, high := binary.LittleEndian.Uint64(element[:]), binary.LittleEndian.Uint64(element[8:])
	_, carry := bits.Add64(low, 1, 0)
	low, carry = bits.Add64(low, (high+carry)>>63, 0)
	binary.BigEndian.PutUint64(out, (high+carry)&(1<<63-1))
	binary.BigEndian.PutUint64(out[8:], low)
}

func write(out []byte, p *fourq.Point) bool {
	for i, part := range parts(p) {
		writeElement(out[i*fourq.SizeFp:], part)
	}
	out[lowByteOfY] ^= byte(subtle.ConstantTimeCompare(out, neutral[:]))
	return true
}

// k/divisor modulo n.
func scalarOf(k []byte, divisor int64) *[fourq.Size]byte {
	n := fourq.Params().N
	value := new(big.Int).ModInverse(big.NewInt(divisor), n)
	value.Mul(value, new(big.Int).SetBytes(k)).Mod(value, n)
	scalar := new([fourq.Size]byte)
	slices.Reverse(value.FillBytes(scalar[:]))
	return scalar
}

// ScalarMult first multiplies the point by the cofactor, so the scalar is divided by that.
func loadProduct(k, p []byte) operation {
	scalar, base := scalarOf(k, cofactor), read(p)
	return func(out []byte) bool {
		var product fourq.Point
		product.ScalarMult(scalar, base)
		return write(out, &product)
	}
}

func loadMultipleOfG(k, _ []byte) operation {
	scalar := scalarOf(k, 1)
	return func(out []byte) bool {
		var product fourq.Point
		product.ScalarBaseMult(scalar)
		return write(out, &product)
	}
}

func open(t task) *offer {
	if t.curve != "FourQ" {
		return nil
	}
	switch t.workload {
	case "variable-base":
		return &offer{"ScalarMult, which uses no endomorphism", "clears the cofactor; a call from C into Go", true, loadProduct}
	case "fixed-base":
		return &offer{"ScalarBaseMult", "a call from C into Go", true, loadMultipleOfG}
	}
	return nil
}
