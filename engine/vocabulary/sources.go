package vocabulary

import (
	"slices"

	"senselab/engine/wordnet"
)

// Part is a place where words are found.
type Part string

// The parts of a synset, and the user's own description of a sense.
const (
	Synonyms    Part = "synonyms"
	Glosses     Part = "glosses"
	Examples    Part = "examples"
	Description Part = "description"
)

// Sources say which parts of every synset count, and which relations are followed.
type Sources struct {
	Synonyms, Glosses, Examples bool
	Relations                   []wordnet.Relation
}

// Has reports whether the part or relation with this name is on.
func (s Sources) Has(name string) bool {
	if part := s.part(Part(name)); part != nil {
		return *part
	}
	return slices.Contains(s.Relations, wordnet.Relation(name))
}

// With gives a copy in which the part or relation with this name is on or off.
func (s Sources) With(name string, on bool) Sources {
	if part := s.part(Part(name)); part != nil {
		*part = on
		return s
	}
	s.Relations = slices.DeleteFunc(slices.Clone(wordnet.Relations), func(r wordnet.Relation) bool {
		if string(r) == name {
			return !on
		}
		return !slices.Contains(s.Relations, r)
	})
	return s
}

func (s *Sources) part(part Part) *bool {
	switch part {
	case Synonyms:
		return &s.Synonyms
	case Glosses:
		return &s.Glosses
	case Examples:
		return &s.Examples
	}
	return nil
}

func (s Sources) allow(o Origin) bool {
	return o.Part == Description || *s.part(o.Part) && (o.Relation == "" || slices.Contains(s.Relations, o.Relation))
}

// DefaultRelations are the paper's for adjectives, and their counterparts for the other parts of speech.
func DefaultRelations(pos wordnet.POS) []wordnet.Relation {
	switch pos {
	case wordnet.Adjective:
		return wordnet.CoreRelations
	case wordnet.Verb:
		return []wordnet.Relation{wordnet.Hypernym, wordnet.Hyponym, wordnet.Entailment, wordnet.Cause, wordnet.VerbGroup, wordnet.Antonym}
	case wordnet.Adverb:
		return []wordnet.Relation{wordnet.PertainsTo, wordnet.Antonym}
	}
	return []wordnet.Relation{
		wordnet.Hypernym, wordnet.Hyponym, wordnet.MemberMeronym, wordnet.PartMeronym, wordnet.SubstanceMeronym, wordnet.Antonym,
	}
}

// RelationsOf lists the relations that lead anywhere from the senses.
func RelationsOf(net *wordnet.Net, senses []Sense) []wordnet.Relation {
	present := map[wordnet.Relation]bool{}
	for _, sense := range senses {
		for _, synset := range sense.Synsets {
			for _, pointer := range net.Pointers(synset) {
				present[pointer.Relation] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(wordnet.Relations), func(r wordnet.Relation) bool { return !present[r] })
}
