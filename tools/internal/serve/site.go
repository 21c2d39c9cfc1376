// Package serve puts the built site on a port.
package serve

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
)

// Site serves the files of a built site. A room may be listening, so it lists no folder, and serves
// no hidden file and nothing that a link leads to outside dir.
func Site(dir string) (http.Handler, error) {
	root, err := os.OpenRoot(dir)
	if err == nil {
		_, err = root.Stat("index.html")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is not a built site (%w). Name the dist folder that `make build` writes", dir, err)
	}
	files := http.FileServerFS(root.FS())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Clean("/" + r.URL.Path)
		if name != "/" {
			if info, err := fs.Stat(root.FS(), name[1:]); err != nil || info.IsDir() || strings.Contains(name, "/.") {
				http.NotFound(w, r)
				return
			}
		}
		// Over plain HTTP there is no service worker, and the browser's cache has to do.
		if strings.HasPrefix(name, "/static/") {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		} else {
			w.Header().Set("Cache-Control", "no-cache")
		}
		files.ServeHTTP(w, r)
	}), nil
}
