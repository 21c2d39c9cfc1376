package main

import (
	"os"
	"strconv"
	"strings"

	"senselab/engine/wordnet"
)

// The formats are those of Princeton's manual pages wndb(5WN) and senseidx(5WN).

var princetonFiles = map[wordnet.POS]string{wordnet.Noun: "noun", wordnet.Verb: "verb", wordnet.Adjective: "adj", wordnet.Adverb: "adv"}

var pointerSymbols = map[string]wordnet.Relation{
	"@": wordnet.Hypernym, "@i": wordnet.InstanceHypernym, "~": wordnet.Hyponym, "~i": wordnet.InstanceHyponym,
	"#m": wordnet.MemberHolonym, "#p": wordnet.PartHolonym, "#s": wordnet.SubstanceHolonym,
	"%m": wordnet.MemberMeronym, "%p": wordnet.PartMeronym, "%s": wordnet.SubstanceMeronym,
	"*": wordnet.Entailment, ">": wordnet.Cause, "$": wordnet.VerbGroup, "&": wordnet.SimilarTo, "^": wordnet.AlsoSee,
	"=": wordnet.Attribute, `\`: wordnet.PertainsTo, "!": wordnet.Antonym, "<": wordnet.Participle, "+": wordnet.Derivation,
	";c": wordnet.Topic, "-c": wordnet.TopicMember, ";r": wordnet.Region, "-r": wordnet.RegionMember,
	";u": wordnet.Usage, "-u": wordnet.UsageMember,
}

// princetonLines gives a file's lines without the licence header, whose lines are indented.
func princetonLines(name string) ([]string, error) {
	data, err := os.ReadFile(corpusPath("wordnet", name))
	var lines []string
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, " ") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines, err
}

func princetonNumber(digits string, base int) int {
	value, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		panic(err)
	}
	return int(value)
}

func readSynsets() ([]wordnet.SynsetSource, error) {
	var synsets []wordnet.SynsetSource
	for pos, file := range princetonFiles {
		lines, err := princetonLines("data." + file)
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			synsets = append(synsets, parseSynset(line, pos))
		}
	}
	return synsets, nil
}

func parseSynset(line string, pos wordnet.POS) wordnet.SynsetSource {
	record, gloss, _ := strings.Cut(line, "|")
	fields := strings.Fields(record)
	s := wordnet.SynsetSource{
		ID: fields[0] + "-" + string(pos), LexFile: princetonNumber(fields[1], 10),
		Satellite: fields[2] == "s", Gloss: strings.TrimSpace(gloss),
	}
	rest := fields[4:]
	for range princetonNumber(fields[3], 16) {
		word, _, _ := strings.Cut(rest[0], "(") // an adjective may carry a marker such as "(p)"
		s.Words, rest = append(s.Words, word), rest[2:]
	}
	for i := range princetonNumber(rest[0], 10) {
		p := rest[1+4*i:]
		s.Pointers = append(s.Pointers, wordnet.PointerSource{
			Relation: pointerSymbols[p[0]], Target: p[1] + "-" + p[2],
			From: uint8(princetonNumber(p[3][:2], 16)), To: uint8(princetonNumber(p[3][2:], 16)),
		})
	}
	return s
}

// readLexicon also returns the synset ID of every sense key.
func readLexicon() (words wordnet.LexiconSource, keys map[string]string, err error) {
	words = wordnet.LexiconSource{Senses: map[string][]wordnet.SenseSource{}, Irregulars: map[wordnet.IrregularSource][]string{}}
	keys = map[string]string{}
	lines, err := princetonLines("index.sense")
	if err != nil {
		return words, nil, err
	}
	for _, line := range lines {
		fields := strings.Fields(line)
		lemma, position, _ := strings.Cut(fields[0], "%")
		id := fields[1] + "-" + string("nvara"[position[0]-'1'])
		keys[fields[0]] = id
		words.Senses[lemma] = append(words.Senses[lemma], wordnet.SenseSource{
			ID: id, Number: princetonNumber(fields[2], 10), Count: princetonNumber(fields[3], 10),
			LexID: princetonNumber(strings.Split(position, ":")[2], 10),
		})
	}
	for pos, file := range princetonFiles {
		if lines, err = princetonLines(file + ".exc"); err != nil {
			return words, nil, err
		}
		for _, line := range lines {
			fields := strings.Fields(line)
			key := wordnet.IrregularSource{POS: pos, Form: fields[0]}
			words.Irregulars[key] = append(words.Irregulars[key], fields[1:]...)
		}
	}
	return words, keys, nil
}
