package pack

// Strings is a table of strings that lie end to end.
type Strings struct {
	text    string
	offsets []int32
}

// Len is the number of strings.
func (s Strings) Len() int { return max(len(s.offsets)-1, 0) }

// At returns string i without copying it.
func (s Strings) At(i int) string { return s.text[s.offsets[i]:s.offsets[i+1]] }

// Find searches a sorted table. It returns the first position whose string is not less than
// wanted, and whether that string is wanted itself.
func (s Strings) Find(wanted string) (int, bool) {
	low, high := 0, s.Len()
	for low < high {
		if middle := (low + high) >> 1; s.At(middle) < wanted {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < s.Len() && s.At(low) == wanted
}
