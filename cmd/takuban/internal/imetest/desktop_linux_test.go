package imetest

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// programVariable names the built program. The tests are skipped without it.
const programVariable = "TAKUBAN_IME_PROGRAM"

// nobody is the user who runs the input method if the tests are run by root, whom Mozc refuses.
const nobody = 65534

// desktop is an X server with an input method and the program on it.
type desktop struct {
	*testing.T
	folder, display      string
	inputMethod, program *exec.Cmd
}

// newDesktop opens the Cthulhu sample with Mozc switched on. With onTheSpot the
// program draws the composition, and otherwise fcitx5 does.
func newDesktop(t *testing.T, onTheSpot bool) *desktop {
	program := os.Getenv(programVariable)
	if program == "" {
		t.Skipf("$%s is not set: run `make test-ime`", programVariable)
	}
	// The input method's user must be able to get at it, which t.TempDir's parent forbids.
	folder, err := os.MkdirTemp("", "ime") //nolint:usetesting // see above
	d := &desktop{T: t, folder: folder}
	d.must(err)
	t.Cleanup(func() { d.must(os.RemoveAll(folder)) })

	d.configure(onTheSpot)
	d.startServer()
	d.start(d.command("openbox"))
	d.startInputMethod()
	d.program = d.start(d.command(program, "--db", d.database(), "--demo", "cthulhu", "--lang", "ja"))
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "卓盤", "windowactivate", "--sync")
	d.settle(4)
	return d
}

func (d *desktop) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) database() string { return filepath.Join(d.folder, "takuban.db") }

func (d *desktop) home() string { return filepath.Join(d.folder, "home") }

func (d *desktop) configure(onTheSpot bool) {
	spot := map[bool]string{true: "True", false: "False"}[onTheSpot]
	files := map[string]string{
		"profile": "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=mozc\n" +
			"[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=mozc\n[GroupOrder]\n0=Default\n",
		"config":        "[Behavior]\nActiveByDefault=True\n",
		"conf/xim.conf": "UseOnTheSpot=" + spot + "\n",
	}
	for name, content := range files {
		path := filepath.Join(d.home(), ".config", "fcitx5", name)
		d.must(os.MkdirAll(filepath.Dir(path), 0o755))
		d.must(os.WriteFile(path, []byte(content), 0o644))
	}
	if os.Geteuid() == 0 {
		d.must(os.Chmod(d.folder, 0o755))
		d.must(exec.Command("chown", "-R", fmt.Sprint(nobody, ":", nobody), d.home()).Run())
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	c := exec.Command(name, args...)
	c.Env = []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + d.folder,
		"DISPLAY=" + d.display,
		"LANG=C.UTF-8",
		"XMODIFIERS=@im=fcitx",
	}
	c.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return c
}

// start runs a command until the test ends.
func (d *desktop) start(c *exec.Cmd) *exec.Cmd {
	d.must(c.Start())
	d.Cleanup(func() { stop(c) })
	return c
}

// stop kills a command with all that it has started.
func stop(c *exec.Cmd) {
	if c.ProcessState == nil {
		_ = syscall.Kill(-c.Process.Pid, syscall.SIGKILL) // it may have ended by itself
		_ = c.Wait()
	}
}

func (d *desktop) startServer() {
	server := d.command("Xvfb", "-displayfd", "1", "-ac", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
	out, err := server.StdoutPipe()
	d.must(err)
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.display = ":" + strings.TrimSpace(number)
}

func (d *desktop) startInputMethod() {
	c := d.command("dbus-run-session", "fcitx5", "--disable=wayland,waylandim")
	c.Env = append(c.Env, "HOME="+d.home())
	if os.Geteuid() == 0 {
		c.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	d.inputMethod = d.start(c)
	for range 100 {
		servers, _ := d.command("xprop", "-root", "XIM_SERVERS").Output() // it is asked again
		if strings.Contains(string(servers), "fcitx") {
			d.settle(2)
			return
		}
		time.Sleep(200 * time.Millisecond)
	}
	d.Fatal("fcitx5 did not start")
}

// settle waits for the programs to catch up, for about that many seconds.
func (*desktop) settle(seconds int) { time.Sleep(time.Duration(seconds) * time.Second) }

func (d *desktop) xdotool(args ...string) {
	d.Helper()
	c := d.command("timeout", append([]string{"60", "xdotool"}, args...)...)
	if out, err := c.CombinedOutput(); err != nil {
		d.Fatalf("xdotool %q: %v: %s", args, err, out)
	}
}

// write types keys. A new line is Enter.
func (d *desktop) write(keys string) {
	d.xdotool("type", "--delay", "120", strings.ReplaceAll(keys, "\n", "\r"))
	d.settle(1)
}

func (d *desktop) press(keys ...string) {
	d.xdotool(append([]string{"key", "--delay", "150"}, keys...)...)
	d.settle(1)
}

// screenshot keeps a picture of the screen, if $TAKUBAN_IME_PICTURES names a folder.
func (d *desktop) screenshot(name string) {
	if folder := os.Getenv("TAKUBAN_IME_PICTURES"); folder != "" {
		path := filepath.Join(folder, strings.ReplaceAll(d.Name(), "/", "-")+"-"+name+".png")
		d.must(d.command("import", "-window", "root", path).Run())
	}
}

// quit closes the program, and returns its campaign and its journal in English.
func (d *desktop) quit() (*domain.World, string) {
	d.press("ctrl+q")
	return d.waitForExit()
}

// waitForExit is quit for a program that has already been told to.
func (d *desktop) waitForExit() (*domain.World, string) {
	timer := time.AfterFunc(20*time.Second, func() { _ = d.program.Process.Kill() })
	defer timer.Stop()
	d.must(d.program.Wait())

	db, err := data.Open(data.OpenOptions{Path: d.database()})
	d.must(err)
	defer func() { d.must(db.Close()) }()
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All()})
	d.must(err)
	campaigns, err := shelf.Campaigns()
	d.must(err)
	opened, err := shelf.Open(campaigns[0])
	d.must(err)
	lines, err := shelf.Journal(context.Background(), desk.Query{Campaign: campaigns[0].ID, Limit: 12})
	d.must(err)

	var journal strings.Builder
	for _, line := range lines {
		fmt.Fprintln(&journal, opened.Words(text.English).Say(text.Dots(line.Head, line.Summary())))
	}
	return opened.World(), journal.String()
}
