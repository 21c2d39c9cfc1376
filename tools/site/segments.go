package main

import (
	"encoding/binary"
	"slices"
)

// Parts of the WebAssembly binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	activeSegment  = 0x00
	i32Const       = 0x41
	end            = 0x0b
)

// mergeSegments rewrites a module from Go's linker with one data segment. The linker cuts the data
// at every run of zeros, and the addresses of some 70,000 pieces compress far worse than the zeros.
func mergeSegments(module []byte) []byte {
	merged := slices.Clone(module[:wasmHeaderSize])
	for rest := cursor(module[wasmHeaderSize:]); len(rest) > 0; {
		id := rest.take(1)[0]
		section := rest.take(rest.number())
		if id == dataSection {
			memory := initialMemory(section)
			section = []byte{1, activeSegment, i32Const, 0, end}
			section = append(binary.AppendUvarint(section, uint64(len(memory))), memory...)
		}
		merged = append(binary.AppendUvarint(append(merged, id), uint64(len(section))), section...)
	}
	return merged
}

func initialMemory(section cursor) []byte {
	var memory []byte
	for range section.number() {
		section.expect(activeSegment, i32Const)
		address := section.number()
		section.expect(end)
		data := section.take(section.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	c.take(size)
	return int(value)
}

func (c *cursor) expect(wanted ...byte) {
	if !slices.Equal(c.take(len(wanted)), wanted) {
		panic("Go's linker wrote a kind of data segment that mergeSegments does not know")
	}
}
