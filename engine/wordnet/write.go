package wordnet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"senselab/engine/pack"
)

// SynsetSource is a synset on its way into a pack.
type SynsetSource struct {
	ID        string
	LexFile   int
	Satellite bool
	Gloss     string
	Words     []string
	Pointers  []PointerSource
}

// PointerSource is a Pointer whose target is still an ID.
type PointerSource struct {
	Relation Relation
	Target   string
	From, To uint8
}

// SenseSource is a Sense whose synset is still an ID.
type SenseSource struct {
	ID                   string
	Number, Count, LexID int
}

// IrregularSource is a line of an exception list.
type IrregularSource struct {
	POS  POS
	Form string
}

// LexiconSource holds the words of one language.
type LexiconSource struct {
	Senses     map[string][]SenseSource
	Irregulars map[IrregularSource][]string
}

// Write serializes a wordnet. Every pointer and sense must name one of the synsets.
func Write(w *pack.Writer, synsets []SynsetSource, words LexiconSource) {
	synsets = slices.SortedFunc(slices.Values(synsets), func(a, b SynsetSource) int { return cmp.Compare(codeOf(a.ID), codeOf(b.ID)) })
	net := &Net{}
	var gaps []int
	var glosses, members []string
	previous := int32(0)
	for _, s := range synsets {
		code, kind := codeOf(s.ID), uint8(s.LexFile)
		if s.Satellite {
			kind |= satelliteFlag
		}
		net.codes, net.kinds = append(net.codes, code), append(net.kinds, kind)
		gaps, previous = append(gaps, int(code-previous)), code
		glosses, members = append(glosses, s.Gloss), append(members, strings.Join(s.Words, " "))
	}
	w.PutLengths("synset.codes", gaps)
	pack.Put(w, "synset.kinds", net.kinds)
	w.PutStrings("synset.glosses", glosses)
	net.writePointers(w, synsets)
	net.WriteLexicon(w, members, words)
}

func codeOf(id string) int32 {
	code, _ := parseID(id)
	return code
}

func (n *Net) mustFind(id string) Synset {
	s, found := n.Find(id)
	if !found {
		panic("wordnet: no synset " + id)
	}
	return s
}

func (n *Net) writePointers(w *pack.Writer, synsets []SynsetSource) {
	var counts []int
	var all pointers
	for source, s := range synsets {
		counts = append(counts, len(s.Pointers))
		for _, p := range s.Pointers {
			all.relations = append(all.relations, uint8(slices.Index(Relations, p.Relation)))
			all.distances = append(all.distances, n.mustFind(p.Target)-Synset(source))
			all.fromWords, all.toWords = append(all.fromWords, p.From), append(all.toWords, p.To)
		}
	}
	w.PutLengths("pointer.counts", counts)
	pack.Put(w, "pointer.relations", all.relations)
	pack.Put(w, "pointer.distances", all.distances)
	pack.Put(w, "pointer.from", all.fromWords)
	pack.Put(w, "pointer.to", all.toWords)
}

// WriteLexicon serializes one language's words for the synsets of n. Members holds each synset's
// words, with spaces between them.
func (n *Net) WriteLexicon(w *pack.Writer, members []string, words LexiconSource) {
	lemmas := slices.Sorted(maps.Keys(words.Senses))
	var counts []int
	var all lexicon
	for _, lemma := range lemmas {
		senses := slices.SortedStableFunc(slices.Values(words.Senses[lemma]), func(a, b SenseSource) int {
			return cmp.Or(int(codeOf(a.ID)/codesPerPOS-codeOf(b.ID)/codesPerPOS), a.Number-b.Number)
		})
		counts = append(counts, len(senses))
		for _, sense := range senses {
			all.synsets = append(all.synsets, n.mustFind(sense.ID))
			all.counts, all.lexIDs = append(all.counts, uint16(sense.Count)), append(all.lexIDs, uint8(sense.LexID))
		}
	}
	var irregulars []string
	for key, bases := range words.Irregulars {
		irregulars = append(irregulars, string(key.POS)+key.Form+" "+strings.Join(bases, " "))
	}
	slices.Sort(irregulars)
	w.PutStrings("synset.members", members)
	w.PutStrings("lemmas", lemmas)
	w.PutLengths("sense.counts", counts)
	pack.Put(w, "sense.synsets", all.synsets)
	pack.Put(w, "sense.uses", all.counts)
	pack.Put(w, "sense.lexids", all.lexIDs)
	w.PutStrings("irregulars", irregulars)
}
