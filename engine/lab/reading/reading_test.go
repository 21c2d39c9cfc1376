package reading_test

import (
	"maps"
	"slices"
	"testing"

	"senselab/engine/lab/labtest"
	"senselab/engine/lab/reading"
	"senselab/engine/problem"
)

var files = map[string]string{
	"table":     "id,label,text\na,wax,Seal it with the seal.\nb,pup,A seal swam.\nc,,The seal broke.",
	"key":       "seal b animal",
	"other key": "seal z animal",
	"lines":     "A seal swam by the boat.\nThe seal broke.\nSeal it with the seal.\nSeals dive.",
	"edited":    "A new line about a seal.\nA seal swam by the ship.\nSeal it with the seal.\nThe king has a seal.",
	"two words": "word,id,text\nseal,1,A seal swam.\nbat,1,A bat flew.",
}

func TestLabelsComeFromThePageThenTheKeyThenTheFile(t *testing.T) {
	env := labtest.Env(t, files)
	source := reading.Source{File: "table", Key: "key", Labels: map[string]string{"a": "", "c": "stamp"}, Marks: map[string]int{"a": 4, "b": 99}}
	page, err := reading.List(env, reading.RowsRequest{Source: source, To: 9})
	want := []reading.Row{
		{ID: "a", Name: "a", Before: "Seal it with the ", Target: "seal", After: "."},
		{ID: "b", Name: "b", Before: "A seal swam.", Label: "animal"},
		{ID: "c", Name: "c", Before: "The seal broke.", Label: "stamp"},
	}
	if err != nil || !slices.Equal(page.Rows, want) {
		t.Errorf("got %+v, %v", page.Rows, err)
	}
	plain, _ := reading.Describe(env, reading.Source{File: "table"})
	if plain.Marked != 0 || !slices.Equal(plain.Labels, []reading.LabelCount{{Label: "pup", Count: 1}, {Label: "wax", Count: 1}}) {
		t.Errorf("the amendments changed the file's own reading: %+v", plain)
	}
}

func TestAKeyForOtherSentencesIsRefused(t *testing.T) {
	_, err := reading.Load(labtest.Env(t, files), reading.Source{File: "table", Key: "other key"})
	if err == nil || problem.From(err).Field != "key" {
		t.Errorf("got %v", err)
	}
}

func TestLabelsFollowTheirSentencesThroughAnEdit(t *testing.T) {
	from := reading.Source{File: "lines", Labels: map[string]string{"1": "animal", "2": "gone", "3": "wax", "4": "gone"}, Marks: map[string]int{"1": 1, "3": 4}}
	got, err := reading.Carry(labtest.Env(t, files), reading.CarryRequest{From: from, To: reading.Source{File: "edited"}})
	if err != nil || !maps.Equal(got.Labels, map[string]string{"2": "animal", "3": "wax"}) || !maps.Equal(got.Marks, map[string]int{"3": 4}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestWordsThatShareIDsAreLabelledApart(t *testing.T) {
	env, source := labtest.Env(t, files), reading.Source{File: "two words"}
	words, _ := reading.Split(env, reading.WordsRequest{Source: source, Index: 1})
	source.Labels = map[string]string{words.Name: "animal"}
	if page, _ := reading.List(env, reading.RowsRequest{Source: source, To: 2}); page.Rows[0].Label != "" || page.Rows[1].Label != "animal" {
		t.Errorf("got %+v", page.Rows)
	}
}

func TestLabelsFollowARetypedAndMovedSentenceButYieldToAReplacement(t *testing.T) {
	env := labtest.Env(t, map[string]string{
		"before":   "A seal swam past.\nThe wax seal on the old letter broke at once.",
		"moved":    "The wax seal on the new letter broke at once.\nA seal swam past.",
		"labelled": "sentence,label\nA seal swam past.,beast\nThe wax seal on the old letter broke at once.,",
	})
	from := reading.Source{File: "before", Labels: map[string]string{"1": "animal", "2": "stamp"}}
	for file, want := range map[string]map[string]string{"moved": {"1": "stamp", "2": "animal"}, "labelled": {"2": "stamp"}} {
		got, err := reading.Carry(env, reading.CarryRequest{From: from, To: reading.Source{File: file}, Replaces: true})
		if err != nil || !maps.Equal(got.Labels, want) {
			t.Errorf("%s: got %v, %v", file, got.Labels, err)
		}
	}
}
