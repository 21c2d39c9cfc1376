// Package pack is the container of all shipped data: named sections of little-endian numbers or
// strings, laid out so that a reader uses them where they lie, without parsing or copying.
//
// A pack is the magic, then one record a section: name length and data length as uint32, the name,
// and the data. Name and data are each padded to eight bytes.
package pack

import (
	"encoding/binary"
	"strings"
	"unsafe"
)

const (
	magic     = "SLPACK01"
	alignment = 8
)

// Number is what a section can hold.
type Number interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~int64 | ~uint64 | ~float32 | ~float64
}

// Writer collects sections. Its zero value is an empty pack.
type Writer struct{ records []byte }

// Put adds a section of numbers.
func Put[T Number](w *Writer, name string, values []T) {
	data := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*sizeOf[T]())
	w.records = binary.LittleEndian.AppendUint32(w.records, uint32(len(name)))
	w.records = binary.LittleEndian.AppendUint32(w.records, uint32(len(data)))
	for _, part := range [][]byte{[]byte(name), data} {
		w.records = append(w.records, part...)
		w.records = append(w.records, make([]byte, padded(len(part))-len(part))...)
	}
}

// PutLengths adds the lengths of consecutive runs, which Reader.Offsets sums. Lengths compress
// several times better than offsets.
func (w *Writer) PutLengths(name string, lengths []int) {
	data := binary.AppendUvarint(nil, uint64(len(lengths)))
	for _, length := range lengths {
		data = binary.AppendUvarint(data, uint64(length))
	}
	Put(w, name, data)
}

// PutStrings adds a string table. Sort it if Strings.Find is to search it.
func (w *Writer) PutStrings(name string, values []string) {
	lengths := make([]int, len(values))
	for i, value := range values {
		lengths[i] = len(value)
	}
	w.PutLengths(name+".lengths", lengths)
	Put(w, name, []byte(strings.Join(values, "")))
}

// Encode returns the finished pack.
func (w *Writer) Encode() []byte { return append([]byte(magic), w.records...) }

func padded(n int) int { return (n + alignment - 1) / alignment * alignment }

func sizeOf[T Number]() int {
	var value T
	return int(unsafe.Sizeof(value))
}
