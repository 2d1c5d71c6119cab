// gnark-crypto, on both groups of BN254 and of BLS12-381.
package main

import (
	"math/big"

	"github.com/consensys/gnark-crypto/ecc"
	bls "github.com/consensys/gnark-crypto/ecc/bls12-381"
	blsfp "github.com/consensys/gnark-crypto/ecc/bls12-381/fp"
	blsfr "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	bn "github.com/consensys/gnark-crypto/ecc/bn254"
	bnfp "github.com/consensys/gnark-crypto/ecc/bn254/fp"
	bnfr "github.com/consensys/gnark-crypto/ecc/bn254/fr"
)

const refusal = "it has only kP, kG and sums, on BN254, BLS12-381 and their G2"

type element[E any] interface {
	*E
	SetBytes([]byte) *E
	Marshal() []byte
}

type point[P, Scalar any] interface {
	*P
	ScalarMultiplication(*P, *big.Int) *P
	ScalarMultiplicationBase(*big.Int) *P
	MultiExp([]P, []Scalar, ecc.MultiExpConfig) (*P, error)
}

// `parts` lists the base-field elements of a point in plugin.h's order. Infinity is all zeros in
// gnark-crypto too.
func offerOn[Scalar, P, E any, SP element[Scalar], PP point[P, Scalar], EP element[E]](
	t task, parts func(*P) []*E) *offer {
	size := t.pointBytes / len(parts(new(P)))
	read := func(bytes []byte) []P {
		points := make([]P, len(bytes)/t.pointBytes)
		for i := range points {
			for j, part := range parts(&points[i]) {
				EP(part).SetBytes(bytes[i*t.pointBytes+j*size:][:size])
			}
		}
		return points
	}
	write := func(out []byte, p *P) bool {
		for j, part := range parts(p) {
			copy(out[j*size:], EP(part).Marshal())
		}
		return true
	}
	const fromC = "a call from C into Go"

	switch t.workload {
	case "variable-base":
		return &offer{call: "ScalarMultiplication", extraWork: fromC, load: func(k, p []byte) operation {
			scalar, base := new(big.Int).SetBytes(k), read(p)
			return func(out []byte) bool { return write(out, PP(new(P)).ScalarMultiplication(&base[0], scalar)) }
		}}
	case "fixed-base":
		return &offer{call: "ScalarMultiplicationBase", extraWork: fromC, load: func(k, _ []byte) operation {
			scalar := new(big.Int).SetBytes(k)
			return func(out []byte) bool { return write(out, PP(new(P)).ScalarMultiplicationBase(scalar)) }
		}}
	case "multi-scalar", "fixed-multi-scalar":
		bases := read(t.bases)
		return &offer{call: "MultiExp, as one task on one core", extraWork: fromC + ", and two switches of thread", load: func(k, p []byte) operation {
			points, scalars := bases, make([]Scalar, t.terms)
			if t.bases == nil {
				points = read(p)
			}
			for i := range scalars {
				SP(&scalars[i]).SetBytes(k[i*t.scalarBytes:][:t.scalarBytes])
			}
			return func(out []byte) bool {
				// A call from C is tied to its thread, so each of MultiExp's waits would switch threads.
				done := make(chan bool)
				go func() {
					sum, err := PP(new(P)).MultiExp(points, scalars, ecc.MultiExpConfig{NbTasks: 1})
					done <- err == nil && write(out, sum)
				}()
				return <-done
			}
		}}
	}
	return nil
}

func open(t task) *offer {
	switch t.curve {
	case "BN254":
		return offerOn[bnfr.Element](t, func(p *bn.G1Affine) []*bnfp.Element {
			return []*bnfp.Element{&p.X, &p.Y}
		})
	case "BN254-G2":
		return offerOn[bnfr.Element](t, func(p *bn.G2Affine) []*bnfp.Element {
			return []*bnfp.Element{&p.X.A0, &p.X.A1, &p.Y.A0, &p.Y.A1}
		})
	case "BLS12-381":
		return offerOn[blsfr.Element](t, func(p *bls.G1Affine) []*blsfp.Element {
			return []*blsfp.Element{&p.X, &p.Y}
		})
	case "BLS12-381-G2":
		return offerOn[blsfr.Element](t, func(p *bls.G2Affine) []*blsfp.Element {
			return []*blsfp.Element{&p.X.A0, &p.X.A1, &p.Y.A0, &p.Y.A1}
		})
	}
	return nil
}
