package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"text/template"

	esbuild "github.com/evanw/esbuild/pkg/api"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"
)

var minifier = func() *minify.M {
	m := minify.New()
	m.AddFunc("text/javascript", js.Minify)
	return m
}()

// page fills in web/index.html.
type page struct {
	// Self, Scripts and Styles are sources for the Content-Security-Policy.
	Self, Scripts, Styles string
	Icon, Site, Check     string
	Links, Body           string
}

func (p page) render() ([]byte, error) {
	layout, err := template.ParseFiles("web/index.html")
	if err != nil {
		return nil, err
	}
	var filled, small bytes.Buffer
	if err := layout.Execute(&filled, p); err != nil {
		return nil, err
	}
	// An empty minifier leaves inline scripts and styles alone, so their hashes in the policy stay true.
	err = (&html.Minifier{KeepDocumentTags: true, KeepQuotes: true}).Minify(minify.New(), &small, &filled, nil)
	return small.Bytes(), err
}

// toJSON is for values that always encode. The result is safe inside a script element.
func toJSON(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func allow(inline []byte) string { return "'" + integrity(inline) + "'" }

func (s *site) addPage() error {
	if !*quick {
		s.Download = singleFileName
	}
	var links strings.Builder
	fmt.Fprintf(&links, `<link rel="stylesheet" href="%s">`, s.scripts.styles)
	for _, script := range s.scripts.preloads {
		fmt.Fprintf(&links, `<link rel="modulepreload" href="%s">`, script)
	}
	index := page{
		Self: "'self'", Scripts: "'self' " + allow(s.scripts.check), Styles: "'self'",
		Icon: "icon.svg", Site: toJSON(s), Check: string(s.scripts.check),
		Links: links.String(), Body: fmt.Sprintf(`<script type="module" src="%s"></script>`, s.scripts.entry),
	}
	// The page names every hashed file, directly or through its scripts, so it stands for the build.
	unversioned, err := index.render()
	if err != nil {
		return err
	}
	s.Version = shortHash(unversioned)
	index.Site = toJSON(s)
	if s.files["index.html"], err = index.render(); err != nil {
		return err
	}
	return s.addServiceWorker()
}

// addServiceWorker writes the build's files into the service worker, as Build in its source.
func (s *site) addServiceWorker() (err error) {
	packs, app := map[string]string{}, map[string]string{}
	for _, name := range s.files.paths() {
		if strings.HasPrefix(name, hashedDir+"/") {
			app[name] = integrity(s.files[name])
		}
	}
	for name, file := range s.Data {
		if name != wholeEngine && name != openingEngine {
			packs[file.URL] = app[file.URL]
			delete(app, file.URL)
		}
	}
	build := toJSON(map[string]any{"version": s.Version, "app": app, "packs": packs})
	s.files["service-worker.js"], err = bundleClassic("web/src/offline/service-worker.ts",
		esbuild.BuildOptions{Define: map[string]string{"BUILD": build}})
	return err
}
