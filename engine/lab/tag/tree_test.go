package tag_test

import (
	"slices"
	"testing"

	"senselab/engine/allwords"
	"senselab/engine/lab/labtest"
	"senselab/engine/lab/tag"
	"senselab/engine/marks"
)

func TestTheTreeReplaysTheAnswer(t *testing.T) {
	env := labtest.Env(t, nil)
	for _, off := range [][]marks.Rule{nil, {marks.Descent}, marks.Rules} {
		request := tag.Request{Method: allwords.Marks, Off: off, Text: "The plant, the tree, the flower, the leaf, the person and the day."}
		for token := 1; token < 17; token += 3 {
			tree, err := tag.ShowTree(env, tag.WordRequest{Request: request, Token: token})
			detail := describe(t, env, request, 0, token)
			if err != nil || tree.Left[0] != detail.Senses[0].Number || len(tree.Left) != detail.Tied {
				t.Fatalf("%s without %v: left %v, %v", detail.Lemma, off, tree.Left, err)
			}
			for _, step := range tree.Steps {
				for _, dropped := range step.Dropped {
					if tree.Nodes[dropped].Count >= tree.Nodes[step.Kept[0]].Count {
						t.Errorf("%s: dropped %+v", detail.Lemma, tree.Nodes[dropped])
					}
				}
			}
		}
	}
}

func TestTheTreeNamesTheDecidingHeuristicAndItsWords(t *testing.T) {
	request := tag.Request{Off: []marks.Rule{marks.Descent}, Text: "The leaf of the plant fell."}
	tree, err := tag.ShowTree(labtest.Env(t, nil), tag.WordRequest{Request: request, Token: 1})
	want := []tag.Hit{{Noun: "plant", In: "plant part"}, {Noun: "plant", In: "plant organ"}}
	if err != nil || tree.Rule != marks.Hypernym || !slices.Equal(tree.Rulings[0].Scores[0].Hits, want) {
		t.Errorf("%s %+v, %v", tree.Rule, tree.Rulings, err)
	}
}
