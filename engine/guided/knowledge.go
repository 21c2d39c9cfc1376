// Package guided clusters sentences by EM in which each cluster is anchored to a sense.
//
// A sentence's score for a cluster has a fixed part, from what WordNet, SemCor and word vectors say
// about the sense, and a part that EM learns from the user's other sentences: the cluster's share,
// a Gaussian over the context's vectors, and counts of the words beside the target.
package guided

import (
	"senselab/engine/lab"
	"senselab/engine/profile"
	"senselab/engine/text"
	"senselab/engine/usage"
	"senselab/engine/vectors"
)

// Knowledge is all that the method knows beforehand, in one language. It remembers what it reads.
type Knowledge struct {
	maker  *profile.Maker
	number vectors.Word
	// labelled is nil for a language without labelled examples.
	labelled *labelled
}

// Progress is told how far long work has come, and stops it by returning an error.
type Progress func(done, total int) error

var known = lab.Memo[*Knowledge]{Keep: 2}

// Load gives the knowledge of a language.
func Load(env *lab.Env, language text.Language) (*Knowledge, error) {
	return known.Get(env, language, func() (*Knowledge, error) {
		net, err := lab.WordNet(env, language)
		if err != nil {
			return nil, err
		}
		table, err := vectors.Load(env, language)
		if err != nil {
			return nil, err
		}
		k := &Knowledge{maker: profile.NewMaker(net, table)}
		k.number, _ = table.Find("10")
		if language == text.Spanish {
			return k, nil
		}
		corpus, err := usage.Load(env)
		if err != nil {
			return nil, err
		}
		k.labelled = newLabelled(k, corpus)
		return k, nil
	})
}

// Word gives a lower-case token as a Sentence holds it. Numbers without a vector all become one.
func (k *Knowledge) Word(lower string) vectors.Word {
	word, found := k.maker.Table.Find(lower)
	if !found && lower != "" && lower[0]-'0' < 10 {
		return k.number
	}
	return word
}

// Text spells a word that has a vector.
func (k *Knowledge) Text(word vectors.Word) string { return k.maker.Table.Text(word) }
