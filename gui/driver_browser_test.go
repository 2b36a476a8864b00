package gui_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	// patience is how long a test waits for something that must happen, on however busy a machine.
	patience = 90 * time.Second
	// screenshotsVariable names a folder for pictures of the phones.
	screenshotsVariable = "TAKUBAN_SCREENSHOTS"
)

// openTable opens the table on loopback, as the GM does, and closes the dialog.
func (d *driver) openTable() {
	d.Helper()
	d.menu(d.T("phones.menu"))
	d.click(d.T("phones.this-computer"), d.T("phones.open"), d.T("ok"))
}

// until does what the phones ask of the window, until something is so.
func (d *driver) until(what func() string, isSo func() bool) {
	d.Helper()
	deadline := time.Now().Add(patience)
	for !isSo() {
		if time.Now().After(deadline) {
			d.Fatalf("waited in vain for %s; the window has %q", what(), d.words())
		}
		select {
		case f := <-d.fromPhones:
			f()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func (d *driver) await(part string) {
	d.Helper()
	d.until(func() string { return part }, func() bool { return d.shows(part) })
}

// startChromium starts a headless browser that can reach nothing but loopback.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("Chromium is not installed: `make test` installs it where there is apt")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.NoSandbox,
		chromedp.DisableGPU,
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.WSURLReadTimeout(patience),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	must(t, chromedp.Do(browser))
	return browser
}

// device is a phone or a television: a window of the browser, with cookies of its own.
type device struct {
	gm  *driver
	tab context.Context
}

func (d *driver) newDevice(browser context.Context, width int64) device {
	d.Helper()
	const height = 720
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	d.Cleanup(closeTab)
	d.check(chromedp.Do(tab, chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)))
	return device{gm: d, tab: tab}
}

func (v device) do(action chromedp.Action[chromedp.Void]) {
	v.gm.Helper()
	ctx, cancel := context.WithTimeout(v.tab, patience)
	defer cancel()
	v.gm.check(chromedp.Do(ctx, action))
}

// join scans the code, picks a character or the players' screen, and is admitted.
func (v device) join(seat string) {
	v.gm.Helper()
	v.do(chromedp.Navigate(v.gm.Phones.Table().JoinURL()))
	v.tap(seat)
	v.await(v.gm.T("phone.waiting"))
	v.gm.await(evaluate[string](v, `document.querySelector(".code").textContent`))
	v.gm.click(v.gm.T("phones.admit"))
	v.awaitTrue(`document.querySelector("#head, #screen").innerText != ""`)
}

// evaluate returns the zero value while the page is not ready for the expression.
func evaluate[T any](v device, expression string) T {
	ctx, cancel := context.WithTimeout(v.tab, patience)
	defer cancel()
	value, _ := chromedp.Run(ctx, chromedp.Evaluate[T](expression))
	return value
}

func (v device) text() string { return evaluate[string](v, "document.body.innerText") }

func (v device) awaitTrue(expression string) {
	v.gm.Helper()
	what := func() string { return fmt.Sprintf("%s on a page with %q", expression, v.text()) }
	v.gm.until(what, func() bool { return evaluate[bool](v, expression) })
}

func (v device) await(part string) {
	v.gm.Helper()
	v.awaitTrue("document.body.innerText.includes(" + strconv.Quote(part) + ")")
}

// tap touches the control with a label, or else the first whose label starts so, once there is one.
func (v device) tap(labels ...string) {
	v.gm.Helper()
	const middleOf = `((label) => {
		if (document.readyState != "complete" || document.querySelector(".sending, .settling")) return [];
		const controls = [...document.querySelectorAll("button:enabled, summary, a")].filter((c) => c.checkVisibility());
		const found = controls.find((c) => c.innerText == label) || controls.find((c) => c.innerText.startsWith(label));
		found.scrollIntoView({ block: "nearest" });
		const box = found.getBoundingClientRect();
		return [box.x + box.width / 3, box.y + box.height / 2];
	})(%q)`
	for _, label := range labels {
		var at []float64
		what := func() string { return fmt.Sprintf("the button %q on a page with %q", label, v.text()) }
		v.gm.until(what, func() bool {
			at = evaluate[[]float64](v, fmt.Sprintf(middleOf, label))
			return len(at) == 2
		})
		v.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// keyIn types digits on the keypad.
func (v device) keyIn(digits string) {
	v.gm.Helper()
	v.tap(strings.Split(digits, "")...)
}

// look fails if the page is wider than the screen, and keeps a picture if those are wanted.
func (v device) look(name string) {
	v.gm.Helper()
	const overflows = `[document.documentElement, ...document.querySelectorAll("main")]
		.some((e) => e.scrollWidth > e.clientWidth)`
	if evaluate[bool](v, overflows) {
		v.gm.Errorf("%s is wider than the screen", name)
	}
	folder := os.Getenv(screenshotsVariable)
	if folder == "" {
		return
	}
	v.awaitTrue(`performance.getEntriesByType("resource").length >= document.querySelectorAll("svg > image").length`)
	picture, err := chromedp.Run(v.tab, chromedp.CaptureScreenshot())
	v.gm.check(err)
	file := fmt.Sprint(v.gm.System().Info().ID, "-", v.gm.lang, "-", name, ".png")
	v.gm.check(os.WriteFile(filepath.Join(folder, file), picture, 0o600))
}
