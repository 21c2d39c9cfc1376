package maxent

// innerProducts gives the n × n matrix of the examples' inner products.
func innerProducts(p Problem) []float32 {
	n := len(p.Examples)
	products := make([]float32, n*n)
	addSparseProducts(products, p)
	dots := make([]float32, (n+2)*(n+2))
	for block := range p.Dims {
		addBlockProducts(products, dots, p.Examples, block)
	}
	for i := range n {
		for j := range i {
			products[j*n+i] = products[i*n+j]
		}
	}
	return products
}

// addSparseProducts fills the lower triangle. Each feature chains the examples that have had it so
// far, so that only those with something in common meet.
func addSparseProducts(products []float32, p Problem) {
	type link struct {
		previous, example int32
		value             float32
	}
	n, total := len(p.Examples), 0
	for i := range p.Examples {
		total += len(p.Examples[i].Features)
	}
	links, last := make([]link, 1, total+1), make([]int32, p.Features)
	for i, x := range p.Examples {
		row := products[i*n:][:n]
		for at, feature := range x.Features {
			value := x.Values[at]
			links = append(links, link{last[feature], int32(i), value})
			last[feature] = int32(len(links) - 1)
			for l := last[feature]; l != 0; l = links[l].previous {
				row[links[l].example] += value * links[l].value
			}
		}
	}
}

// addBlockProducts adds one block to the lower triangle. A vector that several examples share is
// multiplied once, into dots.
func addBlockProducts(products, dots []float32, examples []Example, block int) {
	type member struct {
		example, vector int
		scale           float32
	}
	var distinct [][]float32
	members, numbers := make([]member, 0, len(examples)), map[*float32]int{}
	for i := range examples {
		b := examples[i].Blocks[block]
		if len(b.Vector) == 0 {
			continue
		}
		number, seen := numbers[&b.Vector[0]]
		if !seen {
			number = len(distinct)
			numbers[&b.Vector[0]], distinct = number, append(distinct, b.Vector)
		}
		members = append(members, member{i, number, b.Scale})
	}
	stride := allDots(dots, distinct)
	for at, a := range members {
		row, own := products[a.example*len(examples):], dots[a.vector*stride:]
		for _, b := range members[:at+1] {
			row[b.example] += a.scale * b.scale * own[b.vector]
		}
	}
}

// allDots multiplies every two vectors, three by three: wasm has no SIMD, and nine sums from six
// loads keep the arithmetic ahead of the memory.
func allDots(dots []float32, rows [][]float32) (stride int) {
	for len(rows)%3 != 0 {
		rows = append(rows, rows[0])
	}
	stride = len(rows)
	for i := 0; i < stride; i += 3 {
		for j := 0; j <= i; j += 3 {
			for at, dot := range nineDots(rows[i:i+3], rows[j:j+3]) {
				dots[(i+at/3)*stride+j+at%3], dots[(j+at%3)*stride+i+at/3] = dot, dot
			}
		}
	}
	return stride
}

// nineDots takes four numbers a turn, because in wasm a turn of a loop costs more than a product.
func nineDots(left, right [][]float32) (dots [9]float32) {
	at, length := 0, len(left[0])
	la, lb, lc, rx, ry, rz := left[0], left[1], left[2], right[0], right[1], right[2]
	var ax, ay, az, bx, by, bz, cx, cy, cz float32
	for ; at+4 <= length; at += 4 {
		a, b, c := (*[4]float32)(la[at:at+4]), (*[4]float32)(lb[at:at+4]), (*[4]float32)(lc[at:at+4])
		x, y, z := (*[4]float32)(rx[at:at+4]), (*[4]float32)(ry[at:at+4]), (*[4]float32)(rz[at:at+4])
		ax, ay, az = ax+dot4(a, x), ay+dot4(a, y), az+dot4(a, z)
		bx, by, bz = bx+dot4(b, x), by+dot4(b, y), bz+dot4(b, z)
		cx, cy, cz = cx+dot4(c, x), cy+dot4(c, y), cz+dot4(c, z)
	}
	return [9]float32{ax, ay, az, bx, by, bz, cx, cy, cz}
}

func dot4(a, b *[4]float32) float32 { return a[0]*b[0] + a[1]*b[1] + (a[2]*b[2] + a[3]*b[3]) }
