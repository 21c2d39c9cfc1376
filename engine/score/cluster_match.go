package score

import "math"

// BestMatch pairs rows with columns, one to one, for the greatest total gain. It gives each row's
// column, or -1 for the rows left over when there are more rows than columns.
//
// This is the Hungarian method, by shortest augmenting paths: the same optimum as trying every mapping.
func BestMatch(rows, columns int, gain func(row, column int) float64) []int {
	if rows > columns {
		return inverse(BestMatch(columns, rows, func(row, column int) float64 { return gain(column, row) }), rows)
	}
	// One extra column holds the row that is being placed.
	owners := inverse(nil, columns+1)
	rowPrices, columnPrices := make([]float64, rows), make([]float64, columns+1)
	for row := range rows {
		owners[columns] = row
		slack, cameFrom, reached := make([]float64, columns+1), make([]int, columns), make([]bool, columns+1)
		for column := range slack {
			slack[column] = math.Inf(1)
		}
		at := columns
		for owners[at] >= 0 {
			reached[at] = true
			nearest := -1
			for column := range columns {
				if reached[column] {
					continue
				}
				if cost := -gain(owners[at], column) - rowPrices[owners[at]] - columnPrices[column]; cost < slack[column] {
					slack[column], cameFrom[column] = cost, at
				}
				if nearest < 0 || slack[column] < slack[nearest] {
					nearest = column
				}
			}
			step := slack[nearest]
			for column := range slack {
				if reached[column] {
					rowPrices[owners[column]] += step
					columnPrices[column] -= step
				} else {
					slack[column] -= step
				}
			}
			at = nearest
		}
		for ; at != columns; at = cameFrom[at] {
			owners[at] = owners[cameFrom[at]]
		}
	}
	return inverse(owners[:columns], rows)
}

// inverse turns a partial one-to-one mapping around. Both use -1 for "none".
func inverse(mapping []int, size int) []int {
	turned := make([]int, size)
	for i := range turned {
		turned[i] = -1
	}
	for from, to := range mapping {
		if to >= 0 {
			turned[to] = from
		}
	}
	return turned
}
