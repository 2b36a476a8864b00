package desk_test

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
)

// victimVariable names the database that the process to be killed plays on.
const victimVariable = "TAKUBAN_TEST_VICTIM"

// standing is how far play has come: Ann and Ben have each fallen so many times
// for a point, and so many more such steps wait for their last die.
type standing struct{ falls, waiting int }

// standing requires the sheets and the journal to agree, as half a step would not.
func (tb *table) standing() standing {
	tb.t.Helper()
	falls := 10 - tb.hp(tb.ann)
	tb.equal([]int{10 - tb.hp(tb.ben), len(tb.lines(desk.Query{}))}, []int{falls, 4 * falls})
	return standing{falls, len(tb.Opens())}
}

func (tb *table) reopen() {
	tb.t.Helper()
	tb.openShelf()
	campaigns, err := tb.shelf.Campaigns()
	tb.ok(err)
	tb.Desk, err = tb.shelf.Open(campaigns[0])
	tb.ok(err)
	party := tb.World().Party()
	tb.ann = party[0]
	tb.ben = party[1]
}

// playUntilKilled prints what each move will lead to, and "done" once the desk
// has acknowledged it. Backups are being made all the while.
func playUntilKilled(tb *table) {
	tb.reopen()
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // it ends if the test itself dies
		os.Exit(1)
	}()
	go func() {
		for {
			if _, err := tb.disk.BackUp(desk.AfterSession); err != nil {
				panic(err)
			}
		}
	}()
	both := func(dice ...string) func() error {
		return func() error {
			_, err := tb.Do(domain.Command{Verb: fall, Who: []domain.ID{tb.ann, tb.ben}, Given: dice})
			return err
		}
	}
	for now := tb.standing(); ; {
		move := both("100", "1", "100", "1")
		_, redo := tb.History()
		switch {
		case now.waiting > 0:
			now = standing{now.falls + 1, 0}
			move = func() error {
				tb.answer(1, "1")
				return nil
			}
		case now.falls > 0 && rand.N(9) < now.falls:
			now.falls--
			move = tb.Undo
		case !redo.IsZero() && rand.N(2) == 0:
			now.falls++
			move = tb.Redo
		case rand.N(3) == 0:
			now.waiting, move = 1, both("100", "1", "100")
		default:
			now.falls++
		}
		fmt.Println(now.falls, now.waiting)
		tb.ok(move())
		fmt.Println("done")
	}
}

// killInPlay gives the last standing that was acknowledged, and the one that was
// under way, which may be the same.
func (tb *table) killInPlay(start standing) (acknowledged, attempted standing) {
	victim := exec.Command(os.Args[0], "-test.run=^"+tb.t.Name()+"$")
	victim.Env = append(os.Environ(), victimVariable+"="+tb.path)
	victim.Stderr = os.Stderr
	_, err := victim.StdinPipe()
	tb.ok(err)
	out, err := victim.StdoutPipe()
	tb.ok(cmp.Or(err, victim.Start()))
	said := bufio.NewReader(out)
	_, err = said.Peek(1)
	time.Sleep(rand.N(25 * time.Millisecond))
	tb.ok(cmp.Or(err, victim.Process.Kill()))
	transcript, err := io.ReadAll(said)
	tb.ok(err)
	const panicked = 2
	if victim.Wait() == nil || victim.ProcessState.ExitCode() == panicked {
		tb.t.Fatal("the player stopped by itself")
	}
	acknowledged, attempted = start, start
	for line := range strings.Lines(string(transcript)) {
		if line == "done\n" {
			acknowledged = attempted
		} else if _, err := fmt.Sscan(line, &attempted.falls, &attempted.waiting); err != nil {
			tb.t.Fatalf("the player said:\n%s", transcript)
		}
	}
	return acknowledged, attempted
}

func TestAKillLosesNoAcknowledgedStepAndHalfAppliesNone(t *testing.T) {
	if path := os.Getenv(victimVariable); path != "" {
		playUntilKilled(&table{t: t, path: path})
	}
	const kills = 200
	tb := newTable(t)
	now := standing{}
	midWrite := 0
	for kill := range kills {
		tb.ok(tb.disk.Close())
		acknowledged, attempted := tb.killInPlay(now)
		if _, err := os.Stat(tb.path + "-journal"); err == nil {
			midWrite++
		}
		tb.reopen()
		now = tb.standing()
		if now != acknowledged && now != attempted {
			t.Fatalf("kill %d left %+v; %+v was acknowledged, and %+v under way", kill, now, acknowledged, attempted)
		}
	}
	tb.ok(tb.disk.Check())
	backups, err := tb.disk.Backups()
	tb.ok(err)
	for _, b := range backups {
		_, err := tb.disk.RestoreBackup(b)
		tb.ok(cmp.Or(err, tb.disk.Close()))
		tb.reopen()
		tb.standing()
	}
	t.Logf(
		"%d of %d kills came in the middle of a write; %d backups were left, all whole",
		midWrite,
		kills,
		len(backups),
	)
}
