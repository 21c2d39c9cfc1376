// Package markdown prints the tables that the docs quote.
package markdown

import (
	"fmt"
	"strings"
)

// PrintTable prints a table to standard output. Each float64 is shown to three places.
func PrintTable(header []string, rows [][]any) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(header, " | "), strings.Repeat("---|", len(header)))
	for _, row := range rows {
		for _, cell := range row {
			if figure, isFigure := cell.(float64); isFigure {
				cell = fmt.Sprintf("%.3f", figure)
			}
			fmt.Printf("| %v ", cell)
		}
		fmt.Println("|")
	}
	fmt.Println()
}
