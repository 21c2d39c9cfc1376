// Command typegen writes the TypeScript types of the engine's requests and responses.
package main

import (
	"log"
	"os"

	"senselab/engine/lab/api"
)

func main() {
	if err := os.WriteFile("web/src/engine/api.gen.ts", []byte(generate(api.Methods)), 0o644); err != nil {
		log.Fatal(err)
	}
}
