package em

import "math/rand/v2"

// Tiny is added to every estimate, so that no probability is zero and every logarithm is finite.
const Tiny = 1e-300

// Params is Ψ: how common each cluster is (α), and each feature within it (θ).
type Params struct {
	Alpha []float64
	// Theta has θ_kj at j*K+k.
	Theta []float64
}

// K is the number of clusters.
func (p Params) K() int { return len(p.Alpha) }

// Of gives a feature's probability in each cluster.
func (p Params) Of(feature int32) []float64 { return p.Theta[int(feature)*p.K():][:p.K()] }

// RandomStart draws every parameter uniformly and normalizes. It depends on its arguments alone.
func RandomStart(k, features, seed, start int) Params {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(start)))
	all := make([]float64, k+k*features)
	for i := range all {
		all[i] = 1 - float64(random.Float64())
	}
	p := Params{all[:k], all[k:]}
	Normalize(p.Alpha)
	p.NormalizeTheta()
	return p
}

// NormalizeTheta makes each cluster's θ sum to one.
func (p Params) NormalizeTheta() {
	totals := make([]float64, p.K())
	for i, value := range p.Theta {
		totals[i%len(totals)] += value
	}
	for i := range p.Theta {
		p.Theta[i] /= totals[i%len(totals)]
	}
}

// Reordered gives parameters whose cluster k is the former order[k].
func (p Params) Reordered(order []int) Params {
	k := p.K()
	q := Params{make([]float64, k), make([]float64, len(p.Theta))}
	for to, from := range order {
		q.Alpha[to] = p.Alpha[from]
		for at := 0; at < len(p.Theta); at += k {
			q.Theta[at+to] = p.Theta[at+from]
		}
	}
	return q
}

// LogJoint fills scores with equation 19's sum for each cluster.
func (p Params) LogJoint(scores []float64, row []int32) {
	for k := range scores {
		scores[k] = Log(p.Alpha[k])
		for _, feature := range row {
			scores[k] += Log(p.Of(feature)[k])
		}
	}
}
