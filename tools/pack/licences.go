package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func init() { builders["licences"] = builder{stage: 0, build: copyLicences} }

// copyLicences copies the licences that come as files with the source data, and gathers those of the
// libraries that are compiled into the site. The other sources state their terms in a line, which
// credits.json repeats.
func copyLicences() error {
	for name, path := range map[string]string{
		"wordnet":    corpusPath("wordnet", "LICENSE"),
		"semcor":     corpusPath("semcor", "LICENSE"),
		"mcr":        corpusPath("omw-1.4", "mcr", "LICENSE"),
		"wiktionary": corpusPath("extended_omw", "wikt", "LICENSE"),
	} {
		licence, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := saveLicence(name, licence); err != nil {
			return err
		}
	}
	notices, err := libraryNotices()
	if err != nil {
		return err
	}
	return saveLicence("libraries", notices)
}

func saveLicence(name string, licence []byte) error {
	return os.WriteFile(filepath.Join(*assetsDir, "licences", name+".txt"), licence, 0o644)
}

func libraryNotices() ([]byte, error) {
	folders := map[string]string{}
	if err := addGoModules(folders); err != nil {
		return nil, err
	}
	if err := addNodePackages(folders, "web"); err != nil {
		return nil, err
	}
	var notices bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		paths, _ := filepath.Glob(filepath.Join(folders[name], "[Ll][Ii][Cc][Ee][Nn]*")) // the pattern is valid
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence in %s", name, folders[name])
		}
		licence, err := os.ReadFile(paths[0])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&notices, "== %s ==\n\n%s\n\n", name, bytes.TrimSpace(licence))
	}
	return notices.Bytes(), nil
}

func addGoModules(folders map[string]string) error {
	// The standard library's notice lies two folders above "errors".
	const format = `{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}}{{end}}{{end}}{{if eq .ImportPath "errors"}}Go|{{.Dir}}/../..{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, "./wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	for line := range strings.Lines(string(output)) {
		if name, folder, found := strings.Cut(strings.TrimSpace(line), "|"); found {
			folders[name] = folder
		}
	}
	return err
}

// addNodePackages adds what the package in a folder depends on at run time, and so on down.
func addNodePackages(folders map[string]string, folder string) error {
	data, err := os.ReadFile(filepath.Join(folder, "package.json"))
	if err != nil {
		return err
	}
	var manifest struct{ Dependencies map[string]string }
	err = json.Unmarshal(data, &manifest)
	for name := range manifest.Dependencies {
		folders[name] = filepath.Join("web", "node_modules", name)
		err = errors.Join(err, addNodePackages(folders, folders[name]))
	}
	return err
}
