package corpus

import (
	"strconv"
	"strings"
	"unicode"

	"senselab/engine/problem"
)

// reader is the state that all formats share.
type reader struct {
	*Corpus
	content string
	options Options
	context contextBuilder
	// counted is how far line numbers have been worked out.
	counted struct{ offset, lines int }
	// err stops the reading.
	err error
}

func newReader(content string, options Options) *reader {
	return &reader{Corpus: &Corpus{}, content: content, options: options}
}

// Read decodes a file and reads its instances.
func Read(data []byte, options Options) (*Corpus, error) {
	content, err := Decode(data, options.Encoding)
	if err != nil {
		return nil, err
	}
	r := newReader(content, options)
	r.read()
	if r.err != nil {
		return nil, r.err
	}
	if len(r.Instances) == 0 {
		return nil, problem.New("empty", field, "There are no sentences here. Paste some, or choose a file.",
			"Aquí no hay oraciones. Pega algunas o elige un archivo.")
	}
	r.settleIDs()
	return r.Corpus, nil
}

func (r *reader) read() {
	if r.Format = r.options.Format; r.Format == "" {
		r.Format = markupFormat(r.content)
	}
	switch r.Format {
	case Senseval:
		r.readSenseval()
	case AllWords:
		r.readAllWords()
	case Lines, Paragraphs:
		r.readPlain()
	case Table, "":
		if delimiter := r.chooseDelimiter(); delimiter != 0 {
			r.readTable(delimiter)
		} else {
			r.readPlain()
		}
	default:
		unknown := problem.New("format", field, "There is no input format %q.", "No existe el formato de entrada %q.", r.Format)
		unknown.Choices = []string{string(Lines), string(Paragraphs), string(Table), string(Senseval), string(AllWords)}
		r.err = unknown
	}
}

// sampleBytes is how much of a file decides its format.
const sampleBytes = 64 << 10

// markupFormat recognises the two kinds of XML, and returns "" for anything else.
func markupFormat(content string) Format {
	tags := markup{source: content[:min(len(content), sampleBytes)]}
	seenInstance := false
	for next, more := tags.next(); more; next, more = tags.next() {
		switch name := strings.ToLower(next.name); {
		case name == "lexelt", name == "context" && seenInstance:
			return Senseval
		case name == "instance" || name == "wf":
			if seenInstance = true; attribute(next.attributes, "lemma") != "" {
				return AllWords
			}
		}
	}
	return ""
}

// add completes an instance with the context built so far. The offset is its place in the file.
func (r *reader) add(instance Instance, offset int) {
	r.context.finish(&instance)
	if strings.ContainsFunc(instance.Text, unicode.IsLetter) {
		r.keep(instance)
	} else {
		r.leaveOut(offset, strings.TrimSpace(instance.ID+" "+instance.Text+" "+strings.Join(instance.Labels, " ")), noWords)
	}
}

func (r *reader) keep(instance Instance) {
	if len(r.Instances) < MaxInstances {
		r.Instances = append(r.Instances, instance)
	} else if r.err == nil {
		r.err = problem.New("too-many", field,
			"This file has more than the limit of 200,000 sentences. Split it, or use a sample.",
			"Este archivo supera el límite de 200 000 oraciones. Divídelo o usa una muestra.")
	}
}

// settleIDs numbers the instances that have no id, and tells apart those of a word that share one.
func (r *reader) settleIDs() {
	type name struct{ word, id string }
	var uses map[name]int
	repeats, example := 0, ""
	for i := range r.Instances {
		if r.Instances[i].ID != "" {
			uses = make(map[name]int, len(r.Instances))
			break
		}
	}
	for i := range r.Instances {
		instance := &r.Instances[i]
		if instance.ID = Unspaced(instance.ID); instance.ID == "" {
			instance.ID = strconv.Itoa(i + 1)
		}
		if uses == nil {
			continue
		}
		given := name{instance.Word, instance.ID}
		for uses[name{instance.Word, instance.ID}] > 0 {
			uses[given]++
			instance.ID = given.id + "#" + strconv.Itoa(uses[given])
		}
		uses[name{instance.Word, instance.ID}] = 1
		if instance.ID != given.id {
			repeats, example = repeats+1, instance.ID
		}
	}
	if repeats > 0 {
		r.note("Repeated ids (%d) were given a number, as in %q.", "Los identificadores repetidos (%d) llevan ahora un número, como %q.", repeats, example)
	}
}
