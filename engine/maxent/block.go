package maxent

import "math"

// Block is a dense vector times a scale. The vector is only read, so examples can share it.
type Block struct {
	Vector []float32
	Scale  float32
	// In a packed block, the vector is codes times step.
	step  float32
	codes []int8
}

// Packed gives nearly the same block in a quarter of the memory.
func (b Block) Packed() Block {
	var greatest float32
	for _, value := range b.Vector {
		if size := float32(math.Abs(float64(value))); size > greatest {
			greatest = size
		}
	}
	if greatest == 0 {
		return b
	}
	packed := Block{Scale: b.Scale, step: greatest / math.MaxInt8, codes: make([]int8, len(b.Vector))}
	for at, value := range b.Vector {
		packed.codes[at] = int8(math.Floor(float64(value/packed.step) + 0.5))
	}
	return packed
}

// Read gives the vector. That of a packed block is written into the buffer, which may be nil at first.
func (b *Block) Read(buffer *[]float32) []float32 {
	if b.codes == nil {
		return b.Vector
	}
	if len(*buffer) != len(b.codes) {
		*buffer = make([]float32, len(b.codes))
	}
	vector, step := *buffer, b.step
	at := 0
	for ; at+6 <= len(vector); at += 6 { // unrolled for wasm
		x, c := (*[6]float32)(vector[at:at+6]), (*[6]int8)(b.codes[at:at+6])
		x[0], x[1], x[2] = step*float32(c[0]), step*float32(c[1]), step*float32(c[2])
		x[3], x[4], x[5] = step*float32(c[3]), step*float32(c[4]), step*float32(c[5])
	}
	for ; at < len(vector); at++ {
		vector[at] = step * float32(b.codes[at])
	}
	return vector
}
