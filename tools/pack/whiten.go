package main

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// whitening is the power of its variance by which each principal direction is divided. At 0.5 all
// would be equal, which drowns the broad topics; at 0 a few directions decide every cosine.
const whitening = 0.2

// whiten centres the rows, so that an ordinary context sums to about zero, and evens out their
// directions. It rotates back afterwards, since quantization wants coordinates of like size.
func whiten(rows [][]float32, shares []float64) {
	dims, total := len(rows[0]), floats.Sum(shares)
	centred, mean := mat.NewDense(len(rows), dims, nil), make([]float64, dims)
	for i, row := range rows {
		for d, value := range row {
			centred.Set(i, d, float64(value))
		}
		floats.AddScaled(mean, shares[i]/total, centred.RawRowView(i))
	}
	weighted := mat.NewDense(len(rows), dims, nil)
	for i := range rows {
		floats.Sub(centred.RawRowView(i), mean)
		floats.ScaleTo(weighted.RawRowView(i), math.Sqrt(shares[i]/total), centred.RawRowView(i))
	}
	var covariance, transform mat.SymDense
	covariance.SymOuterK(1, weighted.T())
	if err := transform.PowPSD(&covariance, -whitening); err != nil {
		panic(err) // thousands of distinct vectors span their space
	}
	weighted.Mul(centred, &transform)
	for i, row := range rows {
		for d := range row {
			row[d] = float32(weighted.At(i, d))
		}
	}
}
