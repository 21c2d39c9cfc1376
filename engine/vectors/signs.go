package vectors

// Signs sets a bit of signs for each negative number of a word's vector, as far as they reach. It
// reads the pack as it lies, so that a word which is only ever compared takes no memory.
func (t *Table) Signs(signs []uint64, w Word) {
	row := t.row(w)
	for i := range min(t.Dims, 64*len(signs)) {
		// The top bit of a number's code is clear when it is negative.
		top := (row*t.Dims+i+1)*t.bits - 1
		signs[i/64] |= uint64(^t.codes[top/8]>>(top%8)&1) << (i % 64)
	}
}
