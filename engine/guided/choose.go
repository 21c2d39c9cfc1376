package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/vectors"
)

const (
	// MostJudged is how many sentences Choose should be given: its time grows with their square.
	MostJudged = 250
	// mostCompared senses are judged by leaving each out; until so few are left, shares alone decide.
	mostCompared = 12
)

// Choose gives the senses that the sentences need, as groups of anchors with the leading one first.
// Anchors must come commonest first. A pinned anchor always leads a group.
func Choose(c *Contexts, anchors []Anchor, pinned []bool) [][]int {
	j := newJury(c, anchors)
	var groups [][]int
	for _, k := range j.needed(pinned) {
		groups = append(groups, []int{k})
	}
	for merged := true; merged; {
		groups, merged = j.mergeTwins(groups, anchors, pinned)
	}
	return groups
}

// needed drops the sense whose loss costs the mixture least, again and again while that is little.
// A sense that no sentence fits costs nothing, and nor does one whose sentences all fit another.
func (j *jury) needed(pinned []bool) []int {
	chosen := make([]int, len(j.fits))
	for k := range chosen {
		chosen[k] = k
	}
	n := float64(len(j.likeness))
	for len(chosen) > 1 {
		whole, shares := j.merit(chosen)
		weakest, leastLoss := -1, senseCost*em.Log(n)+senseCostEach*n
		for at, k := range chosen {
			if pinned[k] {
				continue
			}
			loss := shares[at]
			if len(chosen) <= mostCompared {
				without, _ := j.merit(slices.Concat(chosen[:at], chosen[at+1:]))
				loss = whole - without - rankCost*em.Log(float64(k+1))
			}
			if loss <= leastLoss {
				weakest, leastLoss = at, loss
			}
		}
		if weakest < 0 {
			break
		}
		chosen = slices.Delete(chosen, weakest, weakest+1)
	}
	return chosen
}

// mergeTwins joins two groups whose senses are alike and whose sentences are too, such as the bats
// of baseball and of cricket. The larger leads. It reports whether it found any.
func (j *jury) mergeTwins(groups [][]int, anchors []Anchor, pinned []bool) ([][]int, bool) {
	assignments, sizes := j.assign(groups)
	for b := range groups {
		for a := range b {
			first, second := groups[a][0], groups[b][0]
			cosine := float64(vectors.Dot(anchors[first].Profile.Vector, anchors[second].Profile.Vector))
			if pinned[first] && pinned[second] || cosine < twinCosine || j.gap(assignments, a, b) > twinGap*cosine {
				continue
			}
			if pinned[second] || !pinned[first] && sizes[b] > sizes[a] {
				groups[a], groups[b] = groups[b], groups[a]
			}
			groups[a] = append(groups[a], groups[b]...)
			return slices.Delete(groups, b, b+1), true
		}
	}
	return groups, false
}
