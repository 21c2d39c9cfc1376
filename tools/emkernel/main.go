// Command emkernel writes engine/em's inner loops, once for each small K, from kernel.tmpl.
//
// Go's WebAssembly back end sends every backward jump through a table and has no SIMD, so a loop
// over K costs several times its arithmetic. The template keeps the clusters in variables instead.
//
//	go generate ./engine/em
package main

import (
	"bytes"
	_ "embed"
	"go/format"
	"log"
	"os"
	"strconv"
	"strings"
	"text/template"
)

// maxK leaves a few of the back end's 16 floating-point registers for temporaries.
const maxK = 12

//go:embed kernel.tmpl
var source string

// width is a number of clusters.
type width int

// Each repeats a pattern for every cluster, with "#" as its number, and joins the copies.
func (w width) Each(pattern, separator string) string {
	copies := make([]string, w)
	for k := range copies {
		copies[k] = strings.ReplaceAll(pattern, "#", strconv.Itoa(k))
	}
	return strings.Join(copies, separator)
}

func generate() ([]byte, error) {
	var widths []width
	for k := range width(maxK) {
		widths = append(widths, k+1)
	}
	var code bytes.Buffer
	if err := template.Must(template.New("kernel").Parse(source)).Execute(&code, widths); err != nil {
		return nil, err
	}
	return format.Source(code.Bytes())
}

func main() {
	code, err := generate()
	if err == nil {
		err = os.WriteFile(os.Args[1], code, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
