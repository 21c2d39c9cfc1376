package allwords

import (
	"senselab/engine/em"
	"senselab/engine/vectors"
)

// The signals: what is measured of one sense of one word in its context.
const (
	// What kind of choice this is. These are the same for all the senses of a word.
	isNoun = iota
	isVerb
	isAdjective
	isAdverb
	senseTotal
	countTotal
	sentenceSize
	passageSize

	// How likely the sense is before the context is read.
	countShare
	countSize
	neverSeen
	synsetShare
	namesItsSynset
	linkCount
	synsetExamples
	kinExamples
	capitalFit
	wordDescribed
	wordNamed

	// How near the sentence is to the sense's gloss, relations and examples.
	nearDescribed
	nextDescribed
	nearNamed
	nextNamed
	termLikeness
	bestTermLikeness
	nearSeen
	nextSeen
	nearKinSeen

	// How near the rest of the passage is.
	widerDescribed
	widerNamed
	widerSeen
	widerKinSeen
	termMentions

	// How like the frame is to those of the sense's examples, circle by circle.
	firstCircleSignal
)

// A circle's signals: one a slot, then these.
const (
	meanMatch = slotCount + iota
	bestMatch
	circleSignals
)

// SignalCount is the length of Signals.
const SignalCount = 80

// Signals are the measurements of one sense.
type Signals [SignalCount]float32

func log(x float32) float32 { return float32(em.Log(float64(x))) }

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

// nextReach is the half-width of a word's immediate surroundings.
const nextReach = 3

// Measure gives the signals of each sense of a word, in the wordnet's order.
func (s *Scene) Measure(sentence, at int) []Signals {
	word, cells := s.Sentences[sentence][at], s.cells[sentence]
	portraits := s.portraitsOf(word.Lemma, word.POS)
	rows := make([]Signals, len(portraits))
	s.reader.surroundings(s.near, cells, at, topicReach)
	s.reader.surroundings(s.next, cells, at, nextReach)
	s.measurePriors(rows, portraits, word, cells[at])
	for i, p := range portraits {
		row, wider := &rows[i], s.wider[sentence]
		row[isNoun+int(openKind(word.POS)-nounKind)] = 1
		row[sentenceSize], row[passageSize] = log(float32(min(len(cells), 2*topicReach))), log(float32(min(len(s.cells), 20)))
		row[nearDescribed], row[nextDescribed] = vectors.Dot(s.near, p.described), vectors.Dot(s.next, p.described)
		row[nearNamed], row[nextNamed] = vectors.Dot(s.near, p.named), vectors.Dot(s.next, p.named)
		row[nearSeen], row[nextSeen] = vectors.Dot(s.near, p.seen), vectors.Dot(s.next, p.seen)
		row[nearKinSeen], row[widerKinSeen] = vectors.Dot(s.near, p.kinSeen), vectors.Dot(wider, p.kinSeen)
		row[widerDescribed], row[widerNamed] = vectors.Dot(wider, p.described), vectors.Dot(wider, p.named)
		row[widerSeen] = vectors.Dot(wider, p.seen)
		s.measureTerms(row, p, cells, at)
	}
	s.measureExamples(rows, portraits, frameOf(cells, at))
	// Only the differences between senses matter.
	for signal := wordDescribed; signal < firstCircleSignal; signal++ {
		var mean float32
		for i := range rows {
			mean += rows[i][signal] / float32(len(rows))
		}
		for i := range rows {
			rows[i][signal] -= mean
		}
	}
	return rows
}

func (s *Scene) measurePriors(rows []Signals, portraits []*portrait, word Word, own cell) {
	const smoothing = 0.5
	var total, synsetTotal float32
	for _, p := range portraits {
		total, synsetTotal = total+float32(p.count)+smoothing, synsetTotal+float32(p.synsetCount)+smoothing
	}
	for i, p := range portraits {
		row := &rows[i]
		row[senseTotal], row[countTotal] = log(float32(len(rows))), log(total)
		row[countShare], row[countSize] = log((float32(p.count)+smoothing)/total), log(float32(p.count)+1)
		row[neverSeen], row[synsetShare] = flag(p.count == 0), log((float32(p.synsetCount)+smoothing)/synsetTotal)
		row[namesItsSynset], row[linkCount] = flag(p.member == 0), log(float32(p.links+1))
		row[synsetExamples], row[kinExamples] = log(float32(len(p.examples[synsetCircle])+1)), log(float32(len(p.examples[kinCircle])+1))
		row[capitalFit] = flag(p.capital) * (2*flag(word.Capital) - 1)
		if own.word >= 0 {
			vector := s.table.Vector(own.word)
			row[wordDescribed], row[wordNamed] = vectors.Dot(vector, p.described), vectors.Dot(vector, p.named)
		}
	}
}

// measureTerms is Lesk's overlap, with near matches counted in part.
func (s *Scene) measureTerms(row *Signals, p *portrait, cells []cell, at int) {
	for i := max(0, at-topicReach); i < min(len(cells), at+topicReach+1); i++ {
		if c := cells[i]; c.weight > 0 && c.word != cells[at].word {
			_, match := s.closestTerm(c.word, p)
			match *= c.weight * nearness(max(i-at, at-i))
			row[termLikeness] += match
			row[bestTermLikeness] = max(row[bestTermLikeness], match)
		}
	}
	var mentioned float32
	for _, t := range p.terms {
		if s.mentions[t.word] > 0 {
			mentioned += t.weight
		}
	}
	row[termMentions] = log(1 + mentioned)
}

func (s *Scene) closestTerm(word vectors.Word, p *portrait) (closest vectors.Word, best float32) {
	signature := s.likeness.of(word)
	for _, t := range p.terms {
		if match := s.likeness.between(signature, t.word) * t.weight; match > best {
			closest, best = t.word, match
		}
	}
	return closest, best
}
