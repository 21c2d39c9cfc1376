package allwords

import (
	"strings"

	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// kind is a coarse word class, which every source of tags can supply.
type kind uint8

const (
	otherKind kind = iota
	nounKind
	verbKind
	adjectiveKind
	adverbKind
	prepositionKind
	infinitiveKind
	pronounKind
	determinerKind
	auxiliaryKind
	linkKind
	numberKind
	markKind
	kindCount
)

var closedClasses = map[kind]string{
	prepositionKind: "of in on at by for with from into onto over under about through between among against " +
		"upon toward towards across along around behind within without up down out off away as than",
	infinitiveKind: "to",
	pronounKind: "i you he she it we they me him us them myself yourself himself herself itself ourselves " +
		"themselves something anything nothing someone everyone",
	determinerKind: "the a an his her its their my your our this these those some any no every each",
	auxiliaryKind: "be is are was were been being am 's 're 'm have has had 've do does did will would shall " +
		"should can could may might must 'll 'd",
	linkKind: "that which who what whether how why where when if because and or but",
}

func closedKinds() map[string]kind {
	kinds := map[string]kind{}
	for k, words := range closedClasses {
		for word := range strings.FieldsSeq(words) {
			kinds[word] = k
		}
	}
	return kinds
}

func openKind(pos wordnet.POS) kind {
	switch pos {
	case wordnet.Noun:
		return nounKind
	case wordnet.Verb:
		return verbKind
	case wordnet.Adjective:
		return adjectiveKind
	case wordnet.Adverb:
		return adverbKind
	}
	return otherKind
}

// cell is a word as the comparisons see it.
type cell struct {
	// word is a stand-in, below zero, when the word has no vector.
	word vectors.Word
	// weight is how much the word says about the topic: 0 for a stop word.
	weight float32
	kind   kind
	ending uint8
}

// Stand-ins are compared like words, but are like nothing except themselves.
const (
	noWord        vectors.Word = -1
	firstKindWord vectors.Word = -2
	firstEnding                = firstKindWord - vectors.Word(kindCount)
	firstShape                 = firstEnding - 4
	standIns                   = -firstShape + vectors.Word(kindCount*kindCount)
)

func endingOf(lower string) uint8 {
	for i, ending := range []string{"s", "ed", "ing"} {
		if strings.HasSuffix(lower, ending) {
			return uint8(i + 1)
		}
	}
	return 0
}

// The slots of a frame: what stands around a word, in the places that tend to settle its sense.
const (
	endingSlot = iota
	shapeBeforeSlot
	shapeAfterSlot
	previousSlot
	nextSlot
	secondPreviousSlot
	secondNextSlot
	nounBeforeSlot
	nounAfterSlot
	verbBeforeSlot
	verbAfterSlot
	prepositionAfterSlot
	slotCount
)

type frame [slotCount]vectors.Word

// reach is how far a slot's word may be from the target.
const reach = 6

func frameOf(cells []cell, at int) (f frame) {
	near := func(offset int) cell {
		if i := at + offset; i >= 0 && i < len(cells) {
			return cells[i]
		}
		return cell{word: firstKindWord - vectors.Word(markKind), kind: markKind}
	}
	shape := func(a, b cell) vectors.Word { return firstShape - vectors.Word(a.kind*kindCount+b.kind) }
	// seek gives the nearest word of a wanted kind, unless a word of a stopping kind comes first.
	seek := func(step int, wanted, stopping uint) vectors.Word {
		for offset := step; offset*step <= reach; offset += step {
			if c := near(offset); wanted&(1<<c.kind) != 0 {
				for step > 0 && c.kind == nounKind && near(offset+1).kind == nounKind {
					offset++ // the head of "bank account" is its last noun
				}
				return near(offset).word
			} else if (stopping|1<<markKind)&(1<<c.kind) != 0 {
				break
			}
		}
		return noWord
	}
	const things, verbs, particles = 1<<nounKind | 1<<pronounKind, 1 << verbKind, 1<<prepositionKind | 1<<infinitiveKind
	f[endingSlot] = firstEnding - vectors.Word(cells[at].ending)
	f[shapeBeforeSlot], f[shapeAfterSlot] = shape(near(-1), near(-2)), shape(near(1), near(2))
	f[previousSlot], f[nextSlot] = near(-1).word, near(1).word
	f[secondPreviousSlot], f[secondNextSlot] = near(-2).word, near(2).word
	f[nounBeforeSlot], f[nounAfterSlot] = seek(-1, things, 0), seek(1, things, verbs|1<<auxiliaryKind)
	f[verbBeforeSlot], f[verbAfterSlot] = seek(-1, verbs, 0), seek(1, verbs, 0)
	f[prepositionAfterSlot] = seek(1, particles, verbs|1<<linkKind)
	return f
}
