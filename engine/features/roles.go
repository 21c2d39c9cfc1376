package features

import (
	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// role is the place of a word in relation to the target. Roles stand in for a parser.
type role uint8

const (
	// argument is a verb's object, the noun that an adjective describes, or the head of a noun's compound.
	argument role = iota
	nounBefore
	verbBefore
	prepositionBefore
	prepositionAfter
	// complement is the noun that prepositionAfter governs.
	complement
	contentBefore
	contentAfter
	wordBefore
	roleCount
)

// kind is a coarse class of words, the same in both languages.
type kind byte

const (
	noun, pronoun, verb, auxiliary     kind = 'N', 'P', 'V', 'x'
	adjective, adverb, determiner      kind = 'A', 'r', 'd'
	preposition, quote, boundary, rest kind = 'p', 'q', '.', 'o'
)

func kindOf(word *pos.Word) kind {
	switch word.Tag.POS() {
	case wordnet.Noun:
		return noun
	case wordnet.Verb:
		if word.POS == "" {
			return auxiliary
		}
		return verb
	case wordnet.Adjective:
		return adjective
	case wordnet.Adverb:
		return adverb
	}
	switch name := word.Tag.String(); name {
	case "PRP", "pp", "p0", "pd", "pi":
		return pronoun
	case "MD", "va":
		return auxiliary
	case "IN", "TO", "RP", "sp":
		return preposition
	case "DT", "PDT", "PRP$", "POS", "CD", "$", "z", "da", "dd", "di", "dp", "dn":
		return determiner
	case "rn":
		return adverb
	}
	switch {
	case word.Lower == `"` || word.Lower == "-":
		return quote
	case word.IsWord():
		return rest
	}
	return boundary
}

// parse is a rough reading of the target's sentence.
type parse struct {
	kinds []kind
	// roles holds indexes into Context.Words, or -1.
	roles   [roleCount]int
	passive bool
}

func (p *parse) read(c *Context, language text.Language, class wordnet.POS) {
	p.kinds = p.kinds[:0]
	for i := range c.Words {
		p.kinds = append(p.kinds, kindOf(&c.Words[i]))
	}
	left, right := c.From-1, c.To
	p.roles = [roleCount]int{
		wordBefore:        c.index(-1),
		nounBefore:        p.seek(left, -1, "NP", "VxArdpqo."),
		verbBefore:        p.seek(left, -1, "V", "NPxArdpqo"),
		prepositionBefore: p.seek(left, -1, "p", "NArdq"),
		prepositionAfter:  p.seek(right, 1, "p", "NPArdq"),
		contentBefore:     p.seek(left, -1, "NVA", "Pxrdpqo."),
		contentAfter:      p.seek(right, 1, "NVA", "Pxrdpqo."),
		complement:        -1,
	}
	if at := p.roles[prepositionAfter]; at >= 0 {
		p.roles[complement] = p.headFrom(p.seek(at+1, 1, "NPV", "Ardpq"))
	}
	helper := p.seek(left, -1, "x", "r")
	tag := c.Words[c.From].Tag.String()
	p.passive = (tag == "VBN" || tag == "VBD" || tag == "vmp") && (helper < 0 && tag != "VBD" ||
		helper >= 0 && c.Words[helper].Lemma != "have" && c.Words[helper].Lemma != "haber")
	p.roles[argument] = p.findArgument(c, language, class)
}

func (p *parse) findArgument(c *Context, language text.Language, class wordnet.POS) int {
	after, skipped := c.To, "Aq"
	if class == wordnet.Verb {
		skipped = "Ardq"
		if len(c.Particles) > 0 && c.Particles[0] == after || after < len(c.Words) && c.Words[after].Tag.String() == "RP" {
			after++
		}
	}
	following := p.headFrom(p.seek(after, 1, "NP", skipped))
	switch {
	case class == wordnet.Adjective && language == text.Spanish && p.seek(c.From-1, -1, "N", "Arq") >= 0,
		following < 0 && (class == wordnet.Adjective || p.passive):
		return p.roles[nounBefore]
	}
	return following
}

// seek walks from a word over the kinds in skipped, and gives the first word of a wanted kind, or -1.
func (p *parse) seek(from, step int, wanted, skipped string) int {
	const reach = 10
	for at := from; at >= 0 && at < len(p.kinds) && (at-from)*step < reach; at += step {
		if p.kinds[at].in(wanted) {
			return at
		}
		if !p.kinds[at].in(skipped) {
			break
		}
	}
	return -1
}

func (k kind) in(kinds string) bool {
	for i := range len(kinds) {
		if kinds[i] == byte(k) {
			return true
		}
	}
	return false
}

// headFrom gives the last noun of a compound that starts at a word.
func (p *parse) headFrom(at int) int {
	for at >= 0 && at+1 < len(p.kinds) && p.kinds[at] == noun {
		switch {
		case p.kinds[at+1] == noun:
			at++
		case p.kinds[at+1].in("qA") && at+2 < len(p.kinds) && p.kinds[at+2] == noun:
			at += 2
		default:
			return at
		}
	}
	return at
}

const frameLength = 2

// frame appends the first chunks after the target: "NP" for a noun phrase, a kind of word, or a function word itself.
func (p *parse) frame(chunks []string, c *Context) []string {
	for at := c.To; len(chunks) < frameLength; at++ {
		if at >= len(p.kinds) {
			return append(chunks, ".")
		}
		if head := p.headFrom(p.seek(at, 1, "NP", "Adq")); head >= 0 {
			chunks, at = append(chunks, "NP"), head
			continue
		}
		switch p.kinds[at] {
		case boundary:
			return append(chunks, ".")
		case verb, auxiliary:
			chunks = append(chunks, "V")
		case adjective:
			chunks = append(chunks, "ADJ")
		case preposition, rest, determiner:
			chunks = append(chunks, c.Words[at].Lower)
		}
	}
	return chunks
}
