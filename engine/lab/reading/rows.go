package reading

import (
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/text"
)

// RowsRequest asks for the sentences [From, To).
type RowsRequest struct {
	Source Source `json:"source"`
	From   int    `json:"from"`
	To     int    `json:"to"`
}

// Rows is a page of the preview's list.
type Rows struct {
	From int   `json:"from"`
	Rows []Row `json:"rows"`
}

// Row is a sentence, cut to a line around its target. Without a target it is all in Before.
type Row struct {
	ID string `json:"id"`
	// Name is its key in the source's Labels and Marks.
	Name   string `json:"name"`
	Before string `json:"before"`
	Target string `json:"target"`
	After  string `json:"after"`
	Label  string `json:"label"`
}

// List gives a page of sentences.
func List(env *lab.Env, request RowsRequest) (Rows, error) {
	const beforeBytes, lineBytes = 44, 200
	c, err := Load(env, request.Source)
	if err != nil {
		return Rows{}, err
	}
	page := Rows{From: max(request.From, 0)}
	for i := page.From; i < min(request.To, len(c.Instances)); i++ {
		instance := &c.Instances[i]
		row := Row{ID: instance.ID, Name: nameOf(c, instance), Before: corpus.Shorten(instance.Text, lineBytes), Label: strings.Join(instance.Labels, " ")}
		if instance.IsMarked() {
			row.Before, row.Target = instance.Text[:instance.TargetStart], corpus.Shorten(instance.Text[instance.TargetStart:instance.TargetEnd], lineBytes)
			row.After = corpus.Shorten(instance.Text[instance.TargetEnd:], lineBytes)
			if cut := strings.LastIndexByte(row.Before[:max(0, len(row.Before)-beforeBytes)], ' '); cut > 0 {
				row.Before = "…" + row.Before[cut:]
			}
		}
		page.Rows = append(page.Rows, row)
	}
	return page, nil
}

// WordsRequest asks for one sentence, word by word.
type WordsRequest struct {
	Source Source `json:"source"`
	Index  int    `json:"index"`
}

// Words is a sentence in pieces, from which the user picks its target.
type Words struct {
	Name   string  `json:"name"`
	Pieces []Piece `json:"pieces"`
}

// Piece is a word with the Token number that marks it, or what lies between words, with -1.
type Piece struct {
	Text   string `json:"text"`
	Token  int    `json:"token"`
	Target bool   `json:"target"`
}

// Split gives the words of a sentence, or the first few hundred of a very long one.
func Split(env *lab.Env, request WordsRequest) (Words, error) {
	const shownBytes = 4000
	c, err := Load(env, request.Source)
	if err != nil || request.Index < 0 || request.Index >= len(c.Instances) {
		return Words{}, err
	}
	instance := &c.Instances[request.Index]
	words := Words{Name: nameOf(c, instance)}
	shown, at := corpus.Shorten(instance.Text, shownBytes), 0
	for n, token := range text.Tokenize(shown) {
		if token.IsWord() {
			isTarget := token.Start >= instance.TargetStart && token.Start < instance.TargetEnd
			words.Pieces = append(words.Pieces, Piece{shown[at:token.Start], -1, false}, Piece{shown[token.Start:token.End], n, isTarget})
			at = token.End
		}
	}
	words.Pieces = append(words.Pieces, Piece{shown[at:], -1, false})
	return words, nil
}
