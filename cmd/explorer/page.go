package explorer

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/kernel"
)

//go:generate go run ./gen ui/src/engine/types.ts
//go:generate npm --prefix ui run build

var (
	//go:embed page.html
	pageSource string
	//go:embed assets/explorer.css
	explorerStyle string
	// These, and the notices, are built from the folder ui.
	//go:embed assets/explorer.js
	explorerScript string
	//go:embed assets/worker.js
	workerScript string
)

// Notices are the licences of the libraries in the scripts.
//
//go:embed assets/notices.txt
var Notices string

var pageTemplate = template.Must(template.New("").Parse(pageSource))

// A Wasm is the engine, for a page that needs no server.
type Wasm struct {
	// Gzipped is the module, and Runtime Go's wasm_exec.js.
	Gzipped, Runtime []byte
	// Notices are the licences of all that is in it.
	Notices string
}

// Packed is the engine as the page holds it: a worker's source, the gzipped program and its SIMD kernel.
type Packed struct {
	Worker         string
	Module, Kernel []byte
}

// Page returns the explorer as one file, and its content security policy.
// Without a Wasm, it asks the server that it came from.
func Page(wasm *Wasm) (page []byte, policy string, err error) {
	data := struct {
		Policy, Notices string
		Style           template.CSS
		Script          template.JS
		Catalogue       Catalogue
		Engine          *Packed
	}{Style: template.CSS(render.Style + explorerStyle), Script: template.JS(explorerScript)}
	engine := "; connect-src 'self'"
	if wasm != nil {
		engine = " 'wasm-unsafe-eval'; worker-src blob:"
		data.Notices = wasm.Notices
		data.Engine = &Packed{string(wasm.Runtime) + workerScript, wasm.Gzipped, []byte(kernel.WasmModule)}
	}
	data.Policy = fmt.Sprintf(
		"default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src %s; script-src %s%s",
		hashOf(string(data.Style)), hashOf(explorerScript), engine)
	if data.Catalogue, err = newCatalogue(); err != nil {
		return nil, "", err
	}
	var out bytes.Buffer
	err = pageTemplate.Execute(&out, data)
	return out.Bytes(), data.Policy, err
}

// hashOf names a style or script in a policy. Browsers hash it once its line endings are LF.
func hashOf(source string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(source, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
