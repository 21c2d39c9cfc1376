// Command site builds the static site. Run it from the top of the repository.
//
//	go run ./tools/site [-quick] [-out DIR]
package main

import (
	"flag"
	"log"
)

var (
	outDir = flag.String("out", "dist", "the folder to write to")
	quick  = flag.Bool("quick", false, "for development: compress lightly, keep names, and skip the opening engine and the single file")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := build(); err != nil {
		log.Fatal(err)
	}
}

func build() error {
	s := &site{files: files{}, Data: map[string]dataFile{}}
	steps := []func() error{s.addEngines, s.addPacks, s.addExtras, s.addScripts, s.addPage}
	if !*quick {
		steps = append(steps, s.addSingleFile)
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return s.files.write(*outDir)
}
