package vectors

import "math"

// stride is how many numbers one turn of a loop handles: in wasm a turn costs more than its arithmetic.
const stride = 20

// Dot is the dot product of a with the start of b. For unit vectors it is their cosine.
func Dot(a, b []float32) float32 {
	var sum float32
	i := 0
	for ; i+stride <= len(a); i += stride {
		x, y := (*[stride]float32)(a[i:i+stride]), (*[stride]float32)(b[i:i+stride])
		sum += x[0]*y[0] + x[1]*y[1] + x[2]*y[2] + x[3]*y[3] + x[4]*y[4]
		sum += x[5]*y[5] + x[6]*y[6] + x[7]*y[7] + x[8]*y[8] + x[9]*y[9]
		sum += x[10]*y[10] + x[11]*y[11] + x[12]*y[12] + x[13]*y[13] + x[14]*y[14]
		sum += x[15]*y[15] + x[16]*y[16] + x[17]*y[17] + x[18]*y[18] + x[19]*y[19]
	}
	for ; i < len(a); i++ {
		sum += a[i] * b[i]
	}
	return sum
}

// AddScaled adds v, times f, to the start of sum.
func AddScaled(sum, v []float32, f float32) {
	i := 0
	for ; i+stride <= len(v); i += stride {
		x, y := (*[stride]float32)(sum[i:i+stride]), (*[stride]float32)(v[i:i+stride])
		x[0], x[1], x[2], x[3] = x[0]+f*y[0], x[1]+f*y[1], x[2]+f*y[2], x[3]+f*y[3]
		x[4], x[5], x[6], x[7] = x[4]+f*y[4], x[5]+f*y[5], x[6]+f*y[6], x[7]+f*y[7]
		x[8], x[9], x[10], x[11] = x[8]+f*y[8], x[9]+f*y[9], x[10]+f*y[10], x[11]+f*y[11]
		x[12], x[13], x[14], x[15] = x[12]+f*y[12], x[13]+f*y[13], x[14]+f*y[14], x[15]+f*y[15]
		x[16], x[17], x[18], x[19] = x[16]+f*y[16], x[17]+f*y[17], x[18]+f*y[18], x[19]+f*y[19]
	}
	for ; i < len(v); i++ {
		sum[i] += f * v[i]
	}
}

// Normalize scales v to unit length, unless it is zero, and returns the length that it had.
func Normalize(v []float32) float32 {
	length := float32(math.Sqrt(float64(Dot(v, v))))
	if length > 0 {
		Scale(v, 1/length)
	}
	return length
}

// Scale multiplies v by f.
func Scale(v []float32, f float32) {
	i := 0
	for ; i+4 <= len(v); i += 4 {
		x := (*[4]float32)(v[i : i+4])
		x[0], x[1], x[2], x[3] = f*x[0], f*x[1], f*x[2], f*x[3]
	}
	for ; i < len(v); i++ {
		v[i] *= f
	}
}
