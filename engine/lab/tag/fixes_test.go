package tag_test

import (
	"slices"
	"testing"

	"senselab/engine/allwords"
	"senselab/engine/lab/labtest"
	"senselab/engine/lab/tag"
	"senselab/engine/wordnet"
)

const computerMouse = "03793489-n"

func confidenceIn(detail tag.Detail, id string) float64 {
	return *detail.Senses[slices.IndexFunc(detail.Senses, func(s tag.FullSense) bool { return s.ID == id })].Confidence
}

func TestAFixedSenseStaysSwaysTheRestAndGoesWithItsSentence(t *testing.T) {
	env := labtest.Env(t, nil)
	request := tag.Request{Text: "I saw a mouse by the monitor.\nThe mouse was grey."}
	elsewhere, neighbour := confidenceIn(describe(t, env, request, 1, 1), computerMouse), describe(t, env, request, 0, 6)
	request.Fixes = []tag.Fix{{Anchor: describe(t, env, request, 0, 3).Anchor, Sense: computerMouse}}

	request.Text = "Here is a new line.\n" + request.Text
	for _, request.Method = range []allwords.Method{allwords.First, allwords.Lesk, allwords.Marks, allwords.Best} {
		if fixed := describe(t, env, request, 1, 3); fixed.Status != tag.Fixed || fixed.Senses[0].ID != computerMouse {
			t.Errorf("%s: %s %s", request.Method, fixed.Status, fixed.Senses[0].ID)
		}
	}
	if swayed := confidenceIn(describe(t, env, request, 2, 1), computerMouse); swayed < 2*elsewhere {
		t.Errorf("the other mouse went from %v to %v", elsewhere, swayed)
	}
	const computerMonitor = "03782190-n"
	if before, after := confidenceIn(neighbour, computerMonitor), confidenceIn(describe(t, env, request, 1, 6), computerMonitor); after <= before {
		t.Errorf("the monitor went from %v to %v", before, after)
	}

	request.Text = "The mouse was grey."
	if after := confidenceIn(describe(t, env, request, 0, 1), computerMouse); after != elsewhere {
		t.Errorf("a fix in a deleted sentence moved %v to %v", elsewhere, after)
	}
}

func TestAPartOfSpeechCanBeChangedAndAMultiwordSplit(t *testing.T) {
	env := labtest.Env(t, nil)
	request := tag.Request{Method: allwords.First, Text: "The leaves hid the art gallery."}
	leaves, gallery := describe(t, env, request, 0, 1), describe(t, env, request, 0, 5)
	if !slices.Equal(leaves.Readings, []wordnet.POS{"n", "v"}) || !gallery.IsMultiword {
		t.Fatalf("%v, %+v", leaves.Readings, gallery)
	}
	request.Fixes = []tag.Fix{
		{Anchor: leaves.Anchor, POS: wordnet.Verb, Sense: computerMouse},
		{Anchor: gallery.Anchor, Split: true},
		{Anchor: describe(t, env, request, 0, 2).Anchor, POS: tag.NoPOS},
		{Anchor: "not an anchor", POS: "x"},
	}
	var keys []string
	for _, row := range run(t, env, request) {
		keys = append(keys, row.Lemma+"."+string(row.POS)+"."+string(row.Status))
	}
	if !slices.Equal(keys, []string{"leave.v.chosen", "art.n.chosen", "gallery.n.chosen"}) {
		t.Error(keys)
	}
}
