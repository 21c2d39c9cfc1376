package guided

import "senselab/engine/vectors"

// feature is a word in a place, as found in the user's sentences.
type feature struct {
	word  vectors.Word
	place Place
	// sentences counts its occurrences.
	sentences int32
}

type entry struct {
	feature int32
	value   float32
}

// Contexts are the user's sentences as a sparse matrix of features.
type Contexts struct {
	*reader
	features []feature
	// lines gives each word's line in ids, from 1, and ids its feature in each place, from 1.
	lines []int32
	ids   []int32

	// rows has each sentence's entries, those Around first.
	rows [][]entry
	// block is the memory that rows are cut from.
	block []entry
	// means has the average vector in each place, over the present sentences that have one there.
	means   [placeCount][]float32
	present [placeCount]int
	// signatures recognises a sentence of the user's among the labelled examples.
	signatures map[uint64]bool
}

const blockEntries = 1 << 13

// Contexts reads n sentences about a lemma, taking window content words on each side.
func (k *Knowledge) Contexts(lemma string, window, n int, sentence func(i int) Sentence, progress Progress) (*Contexts, error) {
	table := k.maker.Table
	c := &Contexts{
		reader: newReader(k.maker, lemma, window), lines: make([]int32, table.Len()),
		rows: make([][]entry, 0, n), signatures: make(map[uint64]bool, n),
	}
	for place := range c.means {
		c.means[place] = make([]float32, table.Dims)
	}
	for i := range n {
		if i%checkEvery == 0 {
			if err := progress(i, n); err != nil {
				return nil, err
			}
		}
		c.add(sentence(i))
	}
	for _, f := range c.features {
		if f.place != Around {
			c.present[f.place] += int(f.sentences)
			table.Add(c.means[f.place], f.word, float32(f.sentences))
		}
	}
	for place, mean := range c.means {
		vectors.Scale(mean, 1/float32(max(c.present[place], 1)))
	}
	return c, nil
}

func (c *Contexts) add(s Sentence) {
	clues := c.read(s)
	if cap(c.block)-len(c.block) < len(clues) {
		c.block = make([]entry, 0, max(blockEntries, len(clues)))
	}
	start := len(c.block)
	for _, clue := range clues {
		id := c.intern(clue)
		c.features[id].sentences++
		c.block = append(c.block, entry{id, clue.value})
	}
	c.rows = append(c.rows, c.block[start:])
	if c.HasEvidence(c.Len() - 1) {
		c.present[Around]++
		vectors.AddScaled(c.means[Around], c.topic, 1)
	}
	c.signatures[signature(s)] = true
}

func (c *Contexts) intern(clue clue) int32 {
	if c.lines[clue.word] == 0 {
		c.ids = append(c.ids, make([]int32, placeCount)...)
		c.lines[clue.word] = int32(len(c.ids) / int(placeCount))
	}
	id := c.idOf(clue.word, clue.place)
	if *id == 0 {
		c.features = append(c.features, feature{word: clue.word, place: clue.place})
		*id = int32(len(c.features))
	}
	return *id - 1
}

func (c *Contexts) idOf(word vectors.Word, place Place) *int32 {
	return &c.ids[int(c.lines[word]-1)*int(placeCount)+int(place)]
}

// find gives the feature of a word in a place, or -1 if no sentence has it.
func (c *Contexts) find(word vectors.Word, place Place) int32 {
	if word == unknownWord || c.lines[word] == 0 {
		return -1
	}
	return *c.idOf(word, place) - 1
}

// Len is the number of sentences.
func (c *Contexts) Len() int { return len(c.rows) }

// Words counts the different words in the windows.
func (c *Contexts) Words() int {
	count := 0
	for _, f := range c.features {
		if f.place == Around {
			count++
		}
	}
	return count
}

// HasEvidence reports whether a sentence has a content word with a vector.
func (c *Contexts) HasEvidence(i int) bool { return len(c.around(i)) > 0 }

func (c *Contexts) around(i int) []entry {
	row := c.rows[i]
	for len(row) > 0 && c.features[row[len(row)-1].feature].place != Around {
		row = row[:len(row)-1]
	}
	return row
}

// signature hashes the few words on each side of the target, which survive a change of tokenizer.
func signature(s Sentence) uint64 {
	const reach = 4
	hash := uint64(14695981039346656037) // FNV-1a
	for _, word := range s.Words[max(s.From-reach, 0):min(s.From+reach+1, len(s.Words))] {
		hash = (hash ^ uint64(uint32(word))) * 1099511628211
	}
	return hash
}
