package corpus

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"senselab/engine/problem"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Answer is the senses that a key or a system gives to one instance.
type Answer struct {
	// Word and POS are empty when the file does not state them.
	Word string
	POS  wordnet.POS
	ID   string
	// Senses is empty for an instance that was not attempted.
	Senses []string
	// Weights is nil when the senses are equally likely.
	Weights []float64
}

// Name is the word, if any, and the id.
func (a Answer) Name() string { return strings.TrimSpace(a.Word + " " + a.ID) }

// ReadAnswers reads a key or a system's answers: lines of "word id sense[/weight]...", all-words
// lines of "id sense...", <answer> elements, or any labelled corpus. Problems belong to the field.
func ReadAnswers(content, field string) ([]Answer, error) {
	var answers []Answer
	var err error
	switch sample := content[:min(len(content), sampleBytes)]; {
	case strings.Contains(sample, "<answer") && !strings.Contains(sample, "<context"):
		answers = answerElements(content)
	case markupFormat(content) != "", hasHeader(sample), isLabelledTable(content):
		answers, err = labelsAsAnswers(content)
	case !areSentences(sample):
		if answers = answerTable(content); answers == nil {
			answers, err = answerLines(content)
		}
	}
	if len(answers) > MaxInstances {
		err = tooMany()
	}
	if err == nil && !slices.ContainsFunc(answers, func(a Answer) bool { return len(a.Senses) > 0 }) {
		err = problem.New("no-answers", field,
			`This file gives no senses. Each line should read like "bank bank.1 river".`,
			`Este archivo no da ningún sentido. Cada línea debe ser como "banco banco.1 asiento".`)
	}
	return answers, InField(err, field)
}

// isLabelledTable recognises a table of sentences that has no header.
func isLabelledTable(content string) bool {
	delimiter := newReader(content, Options{}).chooseDelimiter()
	if delimiter == 0 {
		return false
	}
	rows := sampleOf(content, 0, delimiter)
	return 2*countFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool { return isSentenceLike(cell) && !strings.ContainsAny(cell, "%/") })
	}) > len(rows)
}

// areSentences recognises sentences without labels, whose words would otherwise pass for fields.
func areSentences(sample string) bool {
	lines := strings.FieldsFunc(sample, func(r rune) bool { return r == '\n' })
	return 2*countFunc(lines, func(line string) bool { return isSentence(line) && !strings.Contains(line, "!!") }) > len(lines)
}

// InField moves a reader's problem to the input that the file came from.
func InField(err error, field string) error {
	if err == nil {
		return nil
	}
	moved := *problem.From(err)
	if moved.Code == "internal" {
		return err
	}
	moved.Field = field
	return &moved
}

func labelsAsAnswers(content string) ([]Answer, error) {
	c, err := Read([]byte(content), Options{})
	if err != nil {
		return nil, err
	}
	return c.Key(), nil
}

// Key gives the labels of the instances that have any.
func (c *Corpus) Key() []Answer {
	var key []Answer
	for i := range c.Instances {
		if instance := &c.Instances[i]; len(instance.Labels) > 0 {
			key = append(key, Answer{Word: instance.Word, POS: instance.POS, ID: instance.ID, Senses: instance.Labels})
		}
	}
	return key
}

func answerElements(content string) []Answer {
	var answers []Answer
	tags := markup{source: content}
	for next, more := tags.next(); more; next, more = tags.next() {
		id, label := Unspaced(attribute(next.attributes, "instance")), labelOf(next)
		if next.name != "answer" || id == "" || label == "" {
			continue
		}
		if len(answers) == 0 || answers[len(answers)-1].ID != id {
			answer := Answer{ID: id}
			// An id such as "line-n.w8_059:8174:" starts with its item.
			item, _, _ := strings.Cut(id, ".")
			if word, pos := SplitItem(item); pos != "" {
				answer.Word, answer.POS = word, pos
			}
			answers = append(answers, answer)
		}
		last := &answers[len(answers)-1]
		last.Senses = append(last.Senses, label)
	}
	return answers
}

func answerLines(content string) ([]Answer, error) {
	content = text.Normalize(content)
	hasWords := linesStartWithWords(content)
	var answers []Answer
	number := 0
	for line := range strings.Lines(content) {
		number++
		fields := answerFields(line)
		if len(fields) == 0 {
			continue
		}
		var answer Answer
		if hasWords {
			answer.Word, answer.POS = SplitItem(fields[0])
			fields = fields[1:]
		}
		if len(fields) == 0 || !answer.setSenses(fields[1:]) {
			return nil, problem.New("answer-line", "",
				`Line %d (%q) should be a word, an id and senses, which either all have a weight of zero or more ("river/0.7") or have none.`,
				`La línea %d (%q) debe tener una palabra, un identificador y sentidos, todos con un peso de cero o más ("orilla/0.7") o todos sin él.`,
				number, Shorten(strings.TrimSpace(line), 80))
		}
		answer.ID = fields[0]
		if answers = append(answers, answer); len(answers) > MaxInstances {
			break
		}
	}
	return answers, nil
}

// answerFields drops a comment. Where tabs separate the fields, the id may contain spaces.
func answerFields(line string) []string {
	line, _, _ = strings.Cut(line, "!!")
	if line = strings.TrimSpace(line); strings.HasPrefix(line, "# ") {
		return nil
	}
	if strings.Count(line, "\t") >= 2 {
		if cells := strings.SplitN(line, "\t", 3); strings.TrimSpace(cells[1]) != "" {
			return append([]string{Unspaced(cells[0]), Unspaced(cells[1])}, strings.Fields(cells[2])...)
		}
	}
	return strings.Fields(line)
}

// linesStartWithWords tells "word id sense" from "id sense". A line of two fields could be either:
// a word and an id that was not attempted, or an id and a sense.
func linesStartWithWords(content string) bool {
	lines, long, senseSecond := 0, 0, 0
	firsts, repeated := map[string]bool{}, false
	for line := range strings.Lines(content[:min(len(content), sampleBytes)]) {
		if fields := answerFields(line); len(fields) > 1 {
			lines++
			repeated = repeated || firsts[fields[0]]
			firsts[fields[0]] = true
			if len(fields) > 2 {
				long++
			}
			if SensePOS(fields[1]) != "" {
				senseSecond++
			}
		}
	}
	return senseSecond*2 <= lines && (long*2 > lines || long > 0 && repeated)
}

// setSenses reports whether the weights make sense. A label may itself contain a slash.
func (a *Answer) setSenses(fields []string) bool {
	a.Senses = fields
	for n, sense := range fields {
		slash := strings.LastIndexByte(sense, '/')
		if slash <= 0 {
			continue
		}
		weight, err := strconv.ParseFloat(strings.Replace(sense[slash+1:], ",", ".", 1), 64)
		if err != nil {
			continue
		}
		if weight < 0 || math.IsNaN(weight) || weight > math.MaxFloat32 {
			return false
		}
		a.Senses[n], a.Weights = sense[:slash], append(a.Weights, weight)
	}
	return a.Weights == nil || len(a.Weights) == len(a.Senses)
}
