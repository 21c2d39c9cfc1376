// Package semcor reads NLTK's edition of SemCor, the sense-tagged part of the Brown corpus.
package semcor

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Token is a word, a multiword joined by "_", or a punctuation mark.
type Token struct {
	Form string `xml:",chardata"`
	// Tag is a Penn Treebank tag, and empty for punctuation.
	Tag string `xml:"pos,attr"`
	// Lemma is empty when the token has no sense.
	Lemma     string `xml:"lemma,attr"`
	Positions string `xml:"lexsn,attr"`
	// NameKind is "person", "group", "location" or "other" for a proper name.
	NameKind string `xml:"pn,attr"`
}

// Keys gives the token's sense keys. A few of them are not in WordNet 3.0.
func (t Token) Keys() []string {
	if t.Lemma == "" || t.Positions == "" {
		return nil
	}
	var keys []string
	for position := range strings.SplitSeq(t.Positions, ";") {
		keys = append(keys, strings.ToLower(t.Lemma)+"%"+position)
	}
	return keys
}

// Document is one text.
type Document struct {
	Name string
	// VerbsOnly marks the texts in which only verbs have senses.
	VerbsOnly bool
	Sentences [][]Token
}

// Read gives all documents below the semcor folder, in order of their paths.
func Read(dir string) ([]Document, error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "brown*", "tagfiles", "*.xml")) // the pattern is valid
	if len(paths) == 0 {
		return nil, fmt.Errorf("no SemCor files in %s", dir)
	}
	documents := make([]Document, len(paths))
	for i, path := range paths {
		sentences, err := readSentences(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		verbsOnly := filepath.Base(filepath.Dir(filepath.Dir(path))) == "brownv"
		documents[i] = Document{strings.TrimSuffix(filepath.Base(path), ".xml"), verbsOnly, sentences}
	}
	return documents, nil
}

type sentence struct {
	Tokens []Token `xml:",any"`
}

func readSentences(path string) ([][]Token, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file struct {
		InParagraphs []sentence `xml:"context>p>s"`
		Bare         []sentence `xml:"context>s"`
	}
	err = xml.Unmarshal(data, &file)
	var sentences [][]Token
	for _, s := range append(file.InParagraphs, file.Bare...) {
		sentences = append(sentences, s.Tokens)
	}
	return sentences, err
}
