package tag

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"senselab/engine/lab"
)

// Each hand of a crew studies the senses for itself, which takes some 200 MB and pays only on a long text.
const (
	mostHands        = 4
	sentencesPerHand = 500
)

// crew is one job on several cores. A browser's worker has one core, and so a crew of one.
type crew []*job

func (j *job) crewFor(sentences int) (crew, error) {
	c := crew{j}
	for len(c) < min(runtime.GOMAXPROCS(0), mostHands, sentences/sentencesPerHand) {
		hand := *j
		if err := hand.equip(lab.NewEnv(silentHost{j.env.Host})); err != nil {
			return nil, err
		}
		c = append(c, &hand)
	}
	return c, nil
}

// silentHost leaves it to the first hand to report progress.
type silentHost struct{ lab.Host }

func (silentHost) Progress(int, int) error { return nil }

// tag answers the passages from first up to end, in order. No answer depends on which hand gave it.
func (c crew) tag(first, end int) ([]*tagged, error) {
	passages, errs := make([]*tagged, end-first), make([]error, len(c))
	var taken atomic.Int64
	work := func(hand int) {
		for errs[hand] == nil {
			at := int(taken.Add(1)) - 1
			if at >= len(passages) {
				return
			}
			passages[at], errs[hand] = c[hand].tag(first + at)
		}
	}
	var others sync.WaitGroup
	for hand := 1; hand < len(c); hand++ {
		others.Go(func() { work(hand) })
	}
	work(0)
	others.Wait()
	return passages, cmp.Or(errs...)
}
