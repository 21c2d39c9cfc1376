// Command eval prints the accuracy tables of the docs. Each section adds itself to sections.
//
//	go run ./tools/eval -reference DIR [SECTION...]
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"senselab/engine/lab"
	"senselab/tools/internal/host"
)

var sections = map[string]func(env *lab.Env) error{}

var referenceDir = flag.String("reference", "../shared", "the folder with eval/, inputs/ and peers/")

// reference gives the path of a file in the reference folder.
func reference(parts ...string) string {
	return filepath.Join(append([]string{*referenceDir}, parts...)...)
}

// printTable prints a Markdown table. Each float64 is shown to three places.
func printTable(header []string, rows [][]any) {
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

func main() {
	log.SetFlags(0)
	flag.Parse()
	if _, err := os.Stat(reference("eval")); err != nil {
		log.Fatalf("The evaluation data is not at %s. Name its folder: make eval REFERENCE=DIR", reference("eval"))
	}
	known, names := slices.Sorted(maps.Keys(sections)), flag.Args()
	if len(names) == 0 {
		names = known
	}
	env := host.NewEnv(os.Stdin)
	for _, name := range names {
		section, found := sections[name]
		if !found {
			log.Fatalf("No section %q. There are: %s", name, strings.Join(known, ", "))
		}
		fmt.Printf("## %s\n\n", name)
		if err := section(env); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}
