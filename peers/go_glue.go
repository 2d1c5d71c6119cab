// What the plug-ins in Go share. Each defines `open`, and scripts/peers.sh builds it with this file.
package main

// #include <ecbench/plugin.h>
import "C"

import (
	"runtime"
	"runtime/cgo"
	"unsafe"
)

// A task is an ecbench_task. Numbers and points are bytes, as plugin.h has them.
type task struct {
	curve, workload         string
	terms                   int
	scalarBytes, pointBytes int
	bases                   []byte
}

// An operation is the timed call on one input. It writes its answer, and says whether it has one.
type operation func(out []byte) bool

// An offer is one workload on one curve. Its `load` is not timed.
type offer struct {
	call, extraWork string
	constantTime    bool
	load            func(scalars, points []byte) operation
}

type context struct {
	task
	*offer
}

type loaded struct {
	run      operation
	outBytes int
}

// Like every other baseline, these get one core.
func init() { runtime.GOMAXPROCS(1) }

func main() {}

func view(bytes *C.uint8_t, size int) []byte {
	if bytes == nil {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(bytes)), size)
}

// The few texts that notes point to are kept for good.
var texts = map[string]*C.char{}

func keep(text string) *C.char {
	if texts[text] == nil {
		texts[text] = C.CString(text)
	}
	return texts[text]
}

//export openTask
func openTask(given *C.ecbench_task, notes *C.ecbench_notes) C.uintptr_t {
	t := task{
		curve:       C.GoString(given.known_as),
		workload:    C.GoString(given.workload),
		terms:       int(given.terms),
		scalarBytes: int(given.curve.scalar_bytes),
		pointBytes:  2 * int(given.curve.field_bytes),
	}
	t.bases = view(given.bases, t.terms*t.pointBytes)
	found := open(t)
	if found == nil {
		notes.reason = keep(refusal)
		return 0
	}
	notes.call, notes.extra_work = keep(found.call), keep(found.extraWork)
	if found.constantTime {
		notes.constant_time = 1
	}
	return C.uintptr_t(cgo.NewHandle(context{t, found}))
}

//export loadInput
func loadInput(handle C.uintptr_t, input *C.ecbench_input) C.uintptr_t {
	c := cgo.Handle(handle).Value().(context)
	run := c.load(view(input.k, c.terms*c.scalarBytes), view(input.p, c.terms*c.pointBytes))
	return C.uintptr_t(cgo.NewHandle(loaded{run, c.pointBytes}))
}

//export runLoaded
func runLoaded(handle C.uintptr_t, out *C.uint8_t) C.int {
	input := cgo.Handle(handle).Value().(loaded)
	if !input.run(view(out, input.outBytes)) {
		return C.ECBENCH_ERROR
	}
	return C.ECBENCH_OK
}

//export release
func release(handle C.uintptr_t) { cgo.Handle(handle).Delete() }
