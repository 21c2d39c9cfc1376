package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/export"
	"senselab/engine/lab/reading"
	"senselab/tools/internal/host"
)

// A word of Senseval-2, on which no clustering was tuned.
const sampleWord = "channel"

// sample is one set of labelled sentences, in a file for each form that a feature reads.
type sample struct {
	size int
	dir  string
}

func (s sample) name(form string) string        { return fmt.Sprintf("%d.%s", s.size, form) }
func (s sample) path(form string) string        { return filepath.Join(s.dir, s.name(form)) }
func (s sample) keep(t tab, form string) string { return t.keep("/scratch/" + s.name(form)) }

// writeSample makes any number of distinct sentences of some 30 words. Each has the start of one real
// use of the word, the end of another with the same sense, and a stretch of text about another word.
func (b *bench) writeSample(size int) sample {
	all := must(reading.Load(host.NewEnv(os.Stdin), reading.Source{File: reference("eval", "senseval2-en", "train.xml")})).Instances
	uses := slices.DeleteFunc(slices.Clone(all), func(i corpus.Instance) bool { return i.Word != sampleWord })
	bySense := map[string][]corpus.Instance{}
	for _, use := range uses {
		bySense[use.Labels[0]] = append(bySense[use.Labels[0]], use)
	}
	random := rand.New(rand.NewPCG(1, uint64(size)))
	pick := func(from []corpus.Instance) corpus.Instance { return from[random.IntN(len(from))] }

	table := export.Table{Header: []string{"label", "sentence"}}
	var lines, xml, key bytes.Buffer
	fmt.Fprintf(&xml, "<corpus lang=\"english\"><lexelt item=\"%s.n\">\n", sampleWord)
	for id := range size {
		first := pick(uses)
		label := first.Labels[0]
		second, other := pick(bySense[label]), pick(all)
		left := lastWords(first.Text[:first.TargetStart], 11)
		right := firstWords(second.Text[second.TargetEnd:], 11) + " " + lastWords(other.Text[:other.TargetStart], 7) + "."
		sentence := left + " " + sampleWord + " " + right
		table.Rows = append(table.Rows, []string{label, sentence})
		fmt.Fprintln(&lines, sentence)
		fmt.Fprintf(&xml, "<instance id=\"%d\"><answer senseid=%q/><context>%s <head>%s</head> %s</context></instance>\n", id, label, left, sampleWord, right)
		fmt.Fprintln(&key, sampleWord, id, label)
	}
	xml.WriteString("</lexelt></corpus>\n")
	s := sample{size, b.scratch}
	for form, content := range map[string][]byte{"csv": table.CSV(), "txt": lines.Bytes(), "xml": xml.Bytes(), "key": key.Bytes()} {
		check(os.WriteFile(s.path(form), content, 0o644))
	}
	return s
}

// words drops the marks that end a sentence or mean something to a reader.
func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \n\t.?!<>&*[]", r) })
}

func firstWords(text string, n int) string {
	all := words(text)
	return strings.Join(all[:min(n, len(all))], " ")
}

func lastWords(text string, n int) string {
	all := words(text)
	return strings.Join(all[max(0, len(all)-n):], " ")
}
