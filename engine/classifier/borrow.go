package classifier

import (
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/usage"
	"senselab/engine/wordnet"
)

const mostBorrowed = 6

// borrow gives sentences of a sense from WordNet and SemCor: the fewer the user has, the more.
func (l *Learner) borrow(s *sense, examples int) []*Sample {
	wanted := max(mostBorrowed-examples/10, 0)
	if l.usage == nil || wanted == 0 {
		return nil
	}
	if s.lendable == nil {
		s.lendable = l.lendable(s)
	}
	for ; len(s.borrowed) < wanted && len(s.lendable) > 0; s.lendable = s.lendable[1:] {
		if sentence := l.sentenceOf(s, s.lendable[0]); !l.trained[fingerprint(sentence)] {
			s.borrowed = append(s.borrowed, l.sample(sentence, true))
		}
	}
	return s.borrowed[:min(wanted, len(s.borrowed))]
}

// lendable lists a sense's known uses, the most telling first: the word in the gloss's examples, the
// word in SemCor, then its synonyms in the gloss's examples.
func (l *Learner) lendable(s *sense) []usage.Use {
	var examples, tagged, synonyms []usage.Use
	for _, synset := range s.synsets {
		members := l.Net.Words(synset)
		isOwn := func(use usage.Use) bool { return strings.EqualFold(members[l.usage.Member(use)], s.lemma) }
		for _, use := range l.usage.Examples(synset) {
			if isOwn(use) {
				examples = append(examples, use)
			} else {
				synonyms = append(synonyms, use)
			}
		}
		// Neighbouring uses are from one text, so they are taken at intervals.
		all := l.usage.Of(synset)
		const strides = 7
		for start := range strides {
			for at := start; at < len(all); at += strides {
				if isOwn(all[at]) {
					tagged = append(tagged, all[at])
				}
			}
		}
	}
	return append(append(append([]usage.Use{}, examples...), tagged...), synonyms...)
}

func (l *Learner) sentenceOf(s *sense, use usage.Use) Sentence {
	tokens, from, to := l.usage.Tokens(use)
	var content strings.Builder
	for _, token := range tokens {
		content.WriteString(token.Form)
		content.WriteByte(' ')
	}
	instance := &corpus.Instance{Text: content.String(), Labels: []string{s.label}}
	// As in the user's sentences, the target is the word itself and not the multiword that it is in.
	if s.isPhrase && to > from+1 {
		head := from
		for at := from; at < to; at++ {
			if strings.HasPrefix(tokens[at].Lower, l.Word.Lemma) {
				head = at
			}
		}
		if l.Word.POS == wordnet.Verb && head == from {
			instance.Satellites = []corpus.Span{{Start: tokens[from+1].Start, End: tokens[to-1].End}}
		}
		from, to = head, head+1
	}
	return Sentence{instance, tokens, from, to}
}
