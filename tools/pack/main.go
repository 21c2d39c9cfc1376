// Command pack regenerates assets/ from the source data. Each builder adds itself to builders.
//
//	go run ./tools/pack -source PREFIX [NAME...]
package main

import (
	"flag"
	"log"
	"maps"
	"slices"
	"strings"
)

type builder struct {
	// stage orders the builders: one may read the packs of lower stages, through freshEnv.
	stage int
	build func() error
}

var builders = map[string]builder{}

func main() {
	log.SetFlags(0)
	flag.Parse()
	known, names := slices.Sorted(maps.Keys(builders)), flag.Args()
	if len(names) == 0 {
		names = known
	}
	slices.SortStableFunc(names, func(a, b string) int { return builders[a].stage - builders[b].stage })
	for _, name := range names {
		b, found := builders[name]
		if !found {
			log.Fatalf("No pack %q. There are: %s", name, strings.Join(known, ", "))
		}
		if err := b.build(); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}
