// Command emkernel writes engine/em's inner loops, once for each small K, from kernel.tmpl.
//
// Go's WebAssembly back end sends every jump through a table and has no SIMD, so a loop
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

// lanes is the clusters [from, to) of K.
type lanes struct{ K, from, to int }

// Each repeats a pattern for every cluster, with "#" as its number, and joins the copies.
func (l lanes) Each(pattern, separator string) string {
	var copies []string
	for k := l.from; k < l.to; k++ {
		copies = append(copies, strings.ReplaceAll(pattern, "#", strconv.Itoa(k)))
	}
	return strings.Join(copies, separator)
}

// Groups splits the clusters so that a group's products and factors all fit in registers.
func (l lanes) Groups() []lanes {
	if l.K <= 8 {
		return []lanes{l}
	}
	return []lanes{{l.K, 0, l.K - 4}, {l.K, l.K - 4, l.K}}
}

func generate() ([]byte, error) {
	var widths []lanes
	for k := 1; k <= maxK; k++ {
		widths = append(widths, lanes{k, 0, k})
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
