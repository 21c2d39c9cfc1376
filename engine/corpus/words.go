package corpus

import (
	"cmp"
	"strings"

	"senselab/engine/text"
)

// sampleRows is how many lines or rows decide a file's layout.
const sampleRows = 200

// wordStarts counts a text's content words by their first four letters, which is near enough to a
// stem for telling layouts apart before the language is known.
func wordStarts(s string) map[string]int {
	const longest, letters = 4 << 10, 4
	counts := map[string]int{}
	for _, token := range text.Tokenize(s[:min(len(s), longest)]) {
		if text.English.IsContent(token) && !text.Spanish.IsStop(token.Lower) {
			folded := text.Fold(token.Lower)
			if len(folded) > 3 {
				folded = strings.TrimSuffix(folded, "s")
			}
			counts[folded[:min(len(folded), letters)]]++
		}
	}
	return counts
}

func wordCount(s string) int {
	count := 0
	for range strings.FieldsSeq(s) {
		count++
	}
	return count
}

// compareNumbers orders "9" before "10", and "s9" before "s10".
func compareNumbers(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// most reports whether part is at least four fifths of a whole that is not empty.
func most(part, whole int) bool { return whole > 0 && part*5 >= whole*4 }

func countFunc[T any](values []T, holds func(T) bool) int {
	count := 0
	for _, value := range values {
		if holds(value) {
			count++
		}
	}
	return count
}
