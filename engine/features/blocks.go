package features

import (
	"senselab/engine/maxent"
	"senselab/engine/vectors"
)

// The dense blocks of an example: two sums of word vectors, then the vectors of single words.
const (
	// TopicBlock sums the content words of the whole context.
	TopicBlock = iota
	// NearBlock sums the words of the sentence, fading quickly with distance.
	NearBlock
	firstWordBlock
	BlockCount = firstWordBlock + len(blockRoles)
)

// nearFade is the weight in NearBlock at each distance from the target.
var nearFade = [...]float32{0, 1, .75, .56, .42, .32, .24, .18, .13, .1}

// Part is one word's share in a block: the block's vector is the sum of Weight times Vector.
type Part struct {
	Block, Token int
	Word         vectors.Word
	Weight       float32
}

// Blocks gives the dense blocks of the context last given to Append, each a unit vector with a scale,
// and appends their parts. With packed, the two sums are kept as bytes.
func (e *Extractor) Blocks(parts []Part, c *Context, packed bool) ([]maxent.Block, []Part) {
	blocks, dims := make([]maxent.Block, BlockCount), e.table.Dims
	for block := range firstWordBlock {
		if e.sum == nil {
			e.sum = make([]float32, dims)
		}
		start, sum := len(parts), e.sum
		clear(sum)
		parts = e.appendSummed(parts, c, block)
		e.addParts(sum, parts[start:])
		if length := vectors.Normalize(sum); length > 0 {
			blocks[block] = maxent.Block{Vector: sum, Scale: root(blockValues[block])}
			if packed {
				blocks[block] = blocks[block].Packed()
			} else {
				e.sum = nil
			}
			for at := start; at < len(parts); at++ {
				parts[at].Weight /= length
			}
		}
	}
	for number, r := range blockRoles {
		if at, block := e.parse.roles[r], firstWordBlock+number; at >= 0 && e.facts[c.First+at].weight > 0 {
			word := e.facts[c.First+at].vector
			blocks[block] = maxent.Block{Vector: e.table.Vector(word), Scale: root(blockValues[block])}
			parts = append(parts, Part{block, c.First + at, word, 1})
		}
	}
	return blocks, parts
}

// addParts adds six vectors at a time, which reads and writes the sum a sixth as often.
func (e *Extractor) addParts(sum []float32, parts []Part) {
	vector := func(at int) ([]float32, float32) { return e.table.Vector(parts[at].Word)[:len(sum)], parts[at].Weight }
	for ; len(parts) >= 6; parts = parts[6:] {
		a, wa := vector(0)
		b, wb := vector(1)
		c, wc := vector(2)
		d, wd := vector(3)
		f, wf := vector(4)
		g, wg := vector(5)
		b, c, d, f, g, sum := b[:len(a)], c[:len(a)], d[:len(a)], f[:len(a)], g[:len(a)], sum[:len(a)]
		for i := range a {
			sum[i] += (wa*a[i] + wb*b[i] + wc*c[i]) + (wd*d[i] + wf*f[i] + wg*g[i])
		}
	}
	for _, part := range parts {
		e.table.Add(sum, part.Word, part.Weight)
	}
}

func (e *Extractor) appendSummed(parts []Part, c *Context, block int) []Part {
	from, to := 0, len(c.Tokens)
	if block == NearBlock {
		from, to = c.First+max(c.From-len(nearFade)+1, 0), c.First+min(c.To+len(nearFade)-1, len(c.Words))
	}
	for i := from; i < to; i++ {
		facts, distance := e.facts[i], c.distance(i)
		switch {
		case distance <= 0 || facts.weight == 0:
		case block == NearBlock:
			parts = append(parts, Part{block, i, facts.vector, nearFade[distance] * (.3 + .7*facts.weight)})
		case facts.isContent:
			parts = append(parts, Part{block, i, facts.vector, facts.weight / root(float32(distance+1))})
		}
	}
	return parts
}
