package allwords

// recent keeps what was last used, up to twice its limit in size. When the newer half is full the
// older is dropped, so that what is used often always stays.
type recent[K comparable, V any] struct {
	limit, size  int
	newer, older map[K][]V
}

func (r *recent[K, V]) get(key K, compute func() []V) []V {
	values, found := r.newer[key]
	if found {
		return values
	}
	if values, found = r.older[key]; !found {
		values = compute()
	}
	if r.size += len(values) + 1; r.size > r.limit || r.newer == nil {
		r.older, r.newer, r.size = r.newer, map[K][]V{}, len(values)+1
	}
	r.newer[key] = values
	return values
}

// coarse is a vector rounded to bytes: a quarter of the memory, and the same cosines to two places.
type coarse struct {
	steps []int8
	step  float32
}

func coarsen(vector []float32) coarse {
	var largest float32
	for _, value := range vector {
		if value > largest {
			largest = value
		} else if -value > largest {
			largest = -value
		}
	}
	c := coarse{make([]int8, len(vector)), largest / 127}
	if largest > 0 {
		for i, value := range vector {
			c.steps[i] = int8(int32(value/c.step+127.5) - 127)
		}
	}
	return c
}

// dots gives its dot products with two vectors in one pass, unrolled for wasm.
func (c coarse) dots(a, b []float32) (withA, withB float32) {
	for i := 0; i+4 <= len(c.steps); i += 4 {
		s, x, y := (*[4]int8)(c.steps[i:i+4]), (*[4]float32)(a[i:i+4]), (*[4]float32)(b[i:i+4])
		s0, s1, s2, s3 := float32(s[0]), float32(s[1]), float32(s[2]), float32(s[3])
		withA += s0*x[0] + s1*x[1] + s2*x[2] + s3*x[3]
		withB += s0*y[0] + s1*y[1] + s2*y[2] + s3*y[3]
	}
	return withA * c.step, withB * c.step
}

func (c coarse) dot(a []float32) float32 {
	product, _ := c.dots(a, a)
	return product
}

func (c coarse) addTo(sum []float32, weight float32) {
	for i, steps := range c.steps {
		sum[i] += weight * c.step * float32(steps)
	}
}
