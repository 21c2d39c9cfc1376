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
	// nearNative is nearDescribed in the text's own language. No ranker has learned it: see borrowed.
	nearNative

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

// Measure gives the signals of each sense of a word, in the wordnet's order. They may lie in buffer,
// which can be nil, or else in a cache, and so are read-only.
func (s *Scene) Measure(buffer []Signals, sentence, at int) []Signals {
	word := s.Sentences[sentence][at]
	portraits := s.portraitsOf(word.Lemma, word.POS)
	rows := s.measured.get(occurrence{s.keys[sentence], at}, func() []Signals { return s.measureSentence(sentence, at, portraits) })
	if len(s.cells) > 1 {
		rows = append(buffer[:0], rows...)
		s.measurePassage(rows, portraits, sentence)
	}
	return rows
}

func (s *Scene) measureSentence(sentence, at int, portraits []*portrait) []Signals {
	word, cells, rows := s.Sentences[sentence][at], s.cells[sentence], make([]Signals, len(portraits))
	s.surround(s.near, sentence, at, topicReach)
	s.surround(s.next, sentence, at, nextReach)
	measurePriors(rows, portraits, word)
	for i, p := range portraits {
		row := &rows[i]
		row[isNoun+int(openKind(word.POS)-nounKind)] = 1
		row[sentenceSize] = log(float32(min(len(cells), 2*topicReach)))
		row[nearDescribed], row[nextDescribed] = p.described.dots(s.near, s.next)
		row[nearNamed], row[nextNamed] = p.named.dots(s.near, s.next)
		row[nearSeen], row[nextSeen] = p.seen.dots(s.near, s.next)
		row[nearKinSeen] = p.kinSeen.dot(s.near)
		s.measureTerms(row, p, cells, at)
	}
	s.measureNative(rows, portraits, s.Sentences[sentence], at)
	s.measureExamples(rows, portraits, frameOf(cells, at))
	centre(rows, wordDescribed, widerDescribed)
	return rows
}

func (s *Scene) measurePassage(rows []Signals, portraits []*portrait, sentence int) {
	wider := s.wider[sentence]
	for i, p := range portraits {
		row := &rows[i]
		row[passageSize] = log(float32(min(len(s.cells), 20)))
		row[widerDescribed], row[widerNamed] = p.described.dot(wider), p.named.dot(wider)
		row[widerSeen], row[widerKinSeen] = p.seen.dot(wider), p.kinSeen.dot(wider)
		var mentioned float32
		for _, t := range p.terms {
			if s.mentions[t.word] > 0 {
				mentioned += t.weight
			}
		}
		row[termMentions] = log(1 + mentioned)
	}
	centre(rows, widerDescribed, firstCircleSignal)
}

// centre takes the senses' mean from some signals, since only the differences between senses matter.
func centre(rows []Signals, from, to int) {
	for signal := from; signal < to; signal++ {
		var mean float32
		for i := range rows {
			mean += rows[i][signal] / float32(len(rows))
		}
		for i := range rows {
			rows[i][signal] -= mean
		}
	}
}

func measurePriors(rows []Signals, portraits []*portrait, word Word) {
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
		row[wordDescribed], row[wordNamed] = p.wordDescribed, p.wordNamed
	}
}

// measureTerms is Lesk's overlap, with near matches counted in part.
func (s *Scene) measureTerms(row *Signals, p *portrait, cells []cell, at int) {
	for i := max(0, at-topicReach); i < min(len(cells), at+topicReach+1); i++ {
		if c := cells[i]; c.weight > 0 && c.word != cells[at].word {
			_, match := s.closestTerm(c.word, p)
			match *= c.weight * nearness(max(i-at, at-i))
			row[termLikeness] += match
			if match > row[bestTermLikeness] {
				row[bestTermLikeness] = match
			}
		}
	}
}

func (s *Scene) closestTerm(word vectors.Word, p *portrait) (closest vectors.Word, best float32) {
	l := s.likeness
	signature := l.of(word)
	for _, t := range p.terms {
		if match := l.between(signature, t.word) * t.weight; match > best {
			closest, best = t.word, match
		}
	}
	return closest, best
}
