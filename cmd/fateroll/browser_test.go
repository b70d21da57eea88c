package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var (
	screenshots = flag.String("screenshots", "", "a folder for pictures of the explorer's pages")
	longestWait = flag.Duration("patience", 90*time.Second, "how long to wait for a page to show something")
)

// A tab is a browser in front of a real explorer.
type tab struct {
	*testing.T
	ctx context.Context
	// site is a server's address, or a file's.
	site string
}

func findBrowser(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("FATEROLL_REQUIRE_BROWSER") != "" {
		t.Fatal("there is no Chromium on the PATH")
	}
	// go test hides a passing package's output, but not what goes to the terminal itself.
	const note = "skipping the browser tests: there is no Chromium on the PATH\n"
	_ = os.WriteFile("/dev/tty", []byte(note), 0)
	t.Skip(note)
	return ""
}

func startBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

func (t tab) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.must(chromedp.Do(t.ctx, steps...))
}

func (t tab) eval(expression string) string {
	t.Helper()
	text, err := chromedp.Run(t.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	t.must(err)
	return text
}

// until waits for something to be true of the page.
func (t tab) until(what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(*longestWait); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s on:\n%s", what, t.eval("document.body.innerText"))
		}
	}
}

func (t tab) sees(text string) {
	t.Helper()
	t.until(text, func() bool {
		return strings.Contains(
			t.eval(`document.querySelector("[aria-busy=true]") ? "" : (document.body?.innerText ?? "")`), text)
	})
}

// details sees some text once the answer's detail is unfolded.
func (t tab) details(text string) {
	t.Helper()
	t.until(text, func() bool {
		return strings.Contains(t.eval(`document.querySelector("[aria-busy=false] .detail")?.textContent`), text)
	})
}

// shows is like sees, but a rough answer will do.
func (t tab) shows(text string) {
	t.Helper()
	t.until(text, func() bool { return strings.Contains(t.eval(`document.body?.innerText ?? ""`), text) })
}

// holds fails unless an expression has that value.
func (t tab) holds(what, expression, want string) {
	t.Helper()
	if got := t.eval(expression); got != want {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func (t tab) isFile() bool { return strings.HasPrefix(t.site, "file:") }

// address is that of a page, with a query and perhaps a hash.
func (t tab) address(page, query string) string {
	if t.isFile() {
		return t.site + "?page=" + page + "&" + query
	}
	return t.site + "/" + page + "?" + query
}

func (t tab) open(address string) {
	t.Helper()
	t.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	t.until("the page", func() bool {
		return t.eval(`location.protocol !== "about:" && document.readyState`) == "complete"
	})
}

// afresh opens a page as one who has never been there.
func (t tab) afresh(page, query string) {
	t.Helper()
	t.eval(`(() => { try { localStorage.clear(); sessionStorage.clear(); } catch {} })()`)
	t.open(t.address(page, query))
}

// reopens follows a bookmark of the page, once its address has some text.
func (t tab) reopens(having string) {
	t.Helper()
	t.until("an address with "+having, func() bool { return strings.Contains(t.eval("location.href"), having) })
	address := t.eval("location.href")
	t.eval("localStorage.clear(), sessionStorage.clear()")
	t.open(address)
}

// focuses the last thing in view that has some label, id or words.
func (t tab) focuses(name string) {
	t.Helper()
	script := fmt.Sprintf(`((name) => {
		const all = [...document.querySelectorAll("input, select, textarea, button:enabled, a, summary")]
			.filter((e) => e.checkVisibility());
		const found = all.findLast((e) =>
			[e.id, e.ariaLabel, e.labels?.[0]?.textContent, e.matches("select") ? "" : e.textContent]
				.some((text) => text?.trim() === name));
		found?.focus();
		return Boolean(found);
	})(%q)`, name)
	t.until(name, func() bool { return t.eval(script) == "true" })
}

// types replaces a box's text from the keyboard.
func (t tab) types(name, keys string) {
	t.Helper()
	t.focuses(name)
	t.eval("document.activeElement.select()")
	t.do(chromedp.KeyEvent(keys))
}

// pastes is quicker, and takes any character.
func (t tab) pastes(name, text string) {
	t.Helper()
	t.focuses(name)
	t.eval(fmt.Sprintf(`(document.activeElement.select(), document.execCommand("insertText", false, %q))`, text))
}

// picks waits for a menu to offer a value, as some choices come from the engine.
func (t tab) picks(menu, value string) {
	t.Helper()
	script := fmt.Sprintf(`((menu, value) => [...menu.options ?? []].some((o) => o.value === value) &&
		(menu.value = value, menu.dispatchEvent(new Event("change", {bubbles: true}))))(document.activeElement, %q)`,
		value)
	t.until(value+" in the menu "+menu, func() bool {
		t.focuses(menu)
		return t.eval(script) == "true"
	})
}

func (t tab) presses(name string) {
	t.Helper()
	t.focuses(name)
	if t.eval(`document.activeElement.matches("input")`) == "true" {
		t.do(chromedp.KeyEvent(" "))
	} else {
		t.do(chromedp.KeyEvent(kb.Enter))
	}
}

// tabsTo reaches something by the Tab key alone.
func (t tab) tabsTo(selector string) {
	t.Helper()
	for range 80 {
		t.do(chromedp.KeyEvent(kb.Tab))
		if t.eval(fmt.Sprintf("document.activeElement.matches(%q)", selector)) == "true" {
			return
		}
	}
	t.Fatalf("the Tab key never reaches %s", selector)
}

func (t tab) uploads(id, name, content string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	t.must(os.WriteFile(file, []byte(content), 0o666))
	t.do(chromedp.SetUploadFiles(chromedp.ID(id), []string{file}))
}

// downloads presses something, and returns the file that comes of it.
func (t tab) downloads(button, file string) string {
	t.Helper()
	dir := t.TempDir()
	_, err := chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	t.must(err)
	t.presses(button)
	var text []byte
	t.until("the file "+file, func() bool {
		text, _ = os.ReadFile(filepath.Join(dir, file))
		return len(text) > 0
	})
	return string(text)
}

func (t tab) emulates(width int64, scheme string) {
	t.Helper()
	_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	t.must(err)
	t.do(chromedp.EmulateViewport(width, 800))
}

func (t tab) poses(name string) {
	t.Helper()
	if *screenshots != "" {
		picture, err := chromedp.Run(t.ctx, chromedp.FullScreenshot(100))
		t.must(err)
		t.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666))
	}
}
