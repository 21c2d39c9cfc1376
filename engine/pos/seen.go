package pos

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"senselab/engine/pack"
)

// seenWords holds the tags that words had in the training texts.
type seenWords struct {
	words  pack.Strings // sorted
	starts []int32
	tags   []Tag
	counts []uint16
}

func openSeen(r *pack.Reader) seenWords {
	return seenWords{r.Strings("seen.words"), r.Offsets("seen.lengths"), pack.Get[Tag](r, "seen.tags"), pack.Get[uint16](r, "seen.counts")}
}

// find gives a word's tags, commonest first, and their counts.
func (s seenWords) find(word string) ([]Tag, []uint16) {
	at, found := s.words.Find(word)
	if !found {
		return nil, nil
	}
	start, end := s.starts[at], s.starts[at+1]
	return s.tags[start:end], s.counts[start:end]
}

// A tag with less than this share of a word's uses is taken for a slip in the corpus.
const slipShare = 0.003

func writeSeen(w *pack.Writer, counts map[string]map[Tag]int) {
	var words []string
	var lengths []int
	var all seenWords
	for _, word := range slices.Sorted(maps.Keys(counts)) {
		byTag, total := counts[word], 0
		for _, count := range byTag {
			total += count
		}
		if total < 2 {
			continue
		}
		tags := slices.SortedFunc(maps.Keys(byTag), func(a, b Tag) int { return cmp.Or(byTag[b]-byTag[a], int(a)-int(b)) })
		tags = slices.DeleteFunc(tags, func(tag Tag) bool { return float64(byTag[tag]) < slipShare*float64(total) })
		words, lengths = append(words, word), append(lengths, len(tags))
		for _, tag := range tags {
			all.tags, all.counts = append(all.tags, tag), append(all.counts, uint16(byTag[tag]/(1+total/math.MaxUint16)))
		}
	}
	w.PutStrings("seen.words", words)
	w.PutLengths("seen.lengths", lengths)
	pack.Put(w, "seen.tags", all.tags)
	pack.Put(w, "seen.counts", all.counts)
}
