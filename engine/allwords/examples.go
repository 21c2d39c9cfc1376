package allwords

// slotWeights say how much each slot adds to the match between two frames.
var slotWeights = [slotCount]float32{
	endingSlot: 0.4, shapeBeforeSlot: 0.3, shapeAfterSlot: 0.5, previousSlot: 1.2, nextSlot: 1.2,
	secondPreviousSlot: 0.5, secondNextSlot: 0.6, nounBeforeSlot: 0.6, nounAfterSlot: 1.4,
	verbBeforeSlot: 0.7, verbAfterSlot: 0.3, prepositionAfterSlot: 0.5,
}

// probe is a frame made ready to be compared with many.
type probe struct {
	signatures [slotCount]*signature
	weights    [slotCount]float32
}

func (s *Scene) probeOf(f frame) (p probe) {
	for slot, word := range f {
		p.signatures[slot], p.weights[slot] = s.likeness.of(word), slotWeights[slot]
		switch {
		case word == noWord:
			p.weights[slot] *= 0.2
		case word >= 0:
			p.weights[slot] *= 0.8 + 1.2*s.table.Weight(word)
		}
	}
	return p
}

// tally sums how a frame compares with some examples: slot by slot, then as a whole.
type tally struct {
	sums    [meanMatch + 1]float32
	best    float32
	closest int
}

func (s *Scene) compare(p *probe, examples []example) (t tally) {
	l := s.likeness
	for i := range examples {
		var match float32
		// Four slots a turn, for wasm.
		for at, f := 0, &examples[i].frame; at < slotCount; at += 4 {
			a, b := l.between(p.signatures[at], f[at]), l.between(p.signatures[at+1], f[at+1])
			c, d := l.between(p.signatures[at+2], f[at+2]), l.between(p.signatures[at+3], f[at+3])
			sums, weights := (*[4]float32)(t.sums[at:]), (*[4]float32)(p.weights[at:])
			sums[0], sums[1], sums[2], sums[3] = sums[0]+a, sums[1]+b, sums[2]+c, sums[3]+d
			match = match + a*weights[0] + b*weights[1] + c*weights[2] + d*weights[3]
		}
		t.sums[meanMatch] += l.exponentials[int(match*stepsPerUnit)]
		if match > t.best {
			t.best, t.closest = match, i
		}
	}
	return t
}

// measureExamples gives, for each circle, how much more the frame is like this sense's examples
// than like those of all the word's senses. Few examples move the ratio little.
func (s *Scene) measureExamples(rows []Signals, portraits []*portrait, f frame) {
	const shrinkage, floor = 2, 0.01
	p, tallies := s.probeOf(f), make([]tally, len(rows))
	for circle := range circleCount {
		var usual tally
		pooled := float32(1)
		for i, portrait := range portraits {
			tallies[i] = s.compare(&p, portrait.examples[circle])
			for j, sum := range tallies[i].sums {
				usual.sums[j] += sum
			}
			usual.best = max(usual.best, tallies[i].best)
			pooled += float32(len(portrait.examples[circle]))
		}
		for i, portrait := range portraits {
			row, n := rows[i][firstCircleSignal+circle*circleSignals:], float32(len(portrait.examples[circle]))
			if n == 0 {
				row[bestMatch] = -usual.best
				continue
			}
			for j, sum := range tallies[i].sums {
				mean := usual.sums[j]/pooled + floor
				row[j] = log((sum + n*floor + shrinkage*mean) / (n + shrinkage) / mean)
			}
			row[bestMatch] = tallies[i].best - usual.best
		}
	}
}
