package maxent

// pairTable is a problem as GIS works on it.
type pairTable struct {
	pairs []pair
	// spans gives each feature's pairs, and active the pairs of all the features of each example.
	spans  []span
	active [][]int32
	// longest is the most features that one example has.
	longest int
}

type span struct{ from, to int32 }

func newPairTable(p Problem, forAllClasses []bool) *pairTable {
	t := &pairTable{spans: make([]span, p.Features), active: make([][]int32, len(p.Examples)), longest: 1}
	families, sizes := findTwins(p, forAllClasses)
	counts, lastSeen := make([]float32, len(sizes)*p.Classes), make([]int, len(sizes))
	// eldest lists, example by example, one feature of each family that it has.
	eldest := make([][]int32, len(p.Examples))
	for i, x := range p.Examples {
		t.longest, eldest[i] = max(t.longest, len(x.Features)), make([]int32, 0, len(x.Features))
		for _, feature := range x.Features {
			if family := families[feature]; lastSeen[family] <= i {
				lastSeen[family], eldest[i] = i+1, append(eldest[i], feature)
				for _, class := range x.Classes {
					counts[int(family)*p.Classes+int(class)] += 1 / float32(len(x.Classes))
				}
			}
		}
	}
	spans := make([]span, len(sizes))
	for feature, family := range families {
		if spans[family].to == 0 && lastSeen[family] > 0 {
			spans[family] = t.addPairs(counts[int(family)*p.Classes:][:p.Classes], sizes[family], forAllClasses != nil && forAllClasses[feature])
		}
		t.spans[feature] = spans[family]
	}
	var active []int32
	for i, features := range eldest {
		active = active[:0]
		for _, feature := range features {
			for at := t.spans[feature].from; at < t.spans[feature].to; at++ {
				active = append(active, at)
			}
		}
		t.active[i] = append(t.active[i], active...)
	}
	return t
}

func (t *pairTable) addPairs(counts []float32, twins int32, forAllClasses bool) span {
	from := int32(len(t.pairs))
	for class, count := range counts {
		if count > 0 || forAllClasses {
			t.pairs = append(t.pairs, pair{product: 1, observed: float64(count), class: int32(class), twins: twins})
		}
	}
	return span{from, int32(len(t.pairs))}
}

// findTwins numbers the families of features that are in just the same examples, by letting each
// example split every family into those that it has and the rest.
func findTwins(p Problem, forAllClasses []bool) (families, sizes []int32) {
	type split struct{ example, into int32 }
	families, splits := make([]int32, p.Features), []split{{example: -1}, {example: -1}}
	for feature, forAll := range forAllClasses {
		if forAll {
			families[feature] = 1
		}
	}
	for i, x := range p.Examples {
		for _, feature := range x.Features {
			family := families[feature]
			if splits[family].example != int32(i) {
				splits[family] = split{int32(i), int32(len(splits))}
				splits = append(splits, split{example: -1})
			}
			families[feature] = splits[family].into
		}
	}
	// Most families were emptied by a later split, so the others are numbered afresh, from 1.
	numbers := make([]int32, len(splits))
	for feature, family := range families {
		if numbers[family] == 0 {
			sizes = append(sizes, 0)
			numbers[family] = int32(len(sizes))
		}
		families[feature] = numbers[family] - 1
		sizes[families[feature]]++
	}
	return families, sizes
}
