// Package chatlog finds BCDice's percentile rolls in the chat logs of CCFOLIA,
// どどんとふ and Udonarium.
package chatlog

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/width"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

// Message is something said in a chat: a command, its result, both, or neither.
type Message struct {
	Tab, Speaker, Text string
	At                 time.Time
	Secret             bool
}

// Log gathers the rolls of one log. The zero value is empty.
type Log struct {
	rolls                     []domain.LoggedRoll
	messages, hidden, seventh int
	cutShort                  bool
	// recent are each tab's latest rolls, and asked is each speaker's latest
	// command that has had no result.
	recent map[string][2]string
	asked  map[string]string
	// tidied holds each label and name once, since a log repeats a few.
	tidied map[string]string
}

const (
	gap   = `[\s\p{Zs}]*`
	arrow = gap + `[＞→>]` + gap
)

var (
	result = regexp.MustCompile(`\(1[Dd]100<=(-?\d{1,6})(?:,(-?\d{1,6}))?\)(?:` + gap + `故障ナンバー\[\d+\])?` +
		arrow + `(\d{1,3})(?:\[([^\]]*)\])?(?:` + arrow + `\d+)?` + arrow + `([\pL/]+(?: (?i:success|failure))?)`)
	command = regexp.MustCompile(
		`(?i)^(?:(?:x|rep|repeat)?\d+ )?s?(?:ccb?|1?d100|resb?|cbrb?|[a-zａ-ｚＡ-Ｚ\d０-９]+[<＜])[^ 【〈《\[「『]*`,
	)
	trailing = regexp.MustCompile(`(?:#\d+|🎲|[A-Z]\w+ ?:| )+$`)
	wrapped  = regexp.MustCompile(`^.*?([【〈《「『\[])`)
	// A dice bot speaks as "Cthulhu : name", or as "<BCDice：name>".
	diceBot = regexp.MustCompile(`^(?:[A-Z]\w+ : (.*?)(?: \(Secret\))?|<(?:Secret-)?BCDice[：:](.*)>)$`)
)

// outcomes are tried in order, since the later words are inside the earlier.
var outcomes = []struct {
	domain.Outcome
	words []string
}{
	{domain.Critical, []string{"決定的成功", "クリティカル", "critical"}},
	{domain.Fumble, []string{"致命的失敗", "ファンブル", "fumble"}},
	{domain.Jam, []string{"故障", "malfunction"}},
	{domain.Special, []string{"スペシャル", "効果的成功", "special"}},
	{domain.Partial, []string{"部分的成功", "partial"}},
	{domain.Success, []string{"成功", "success"}},
	{domain.Failure, []string{"失敗", "failure"}},
}

func outcome(said string) domain.Outcome {
	said = strings.ToLower(said)
	for _, o := range outcomes {
		for _, word := range o.words {
			if strings.Contains(said, word) {
				return o.Outcome
			}
		}
	}
	return ""
}

// longestLine is how much of a name or a command is looked at.
const longestLine = 400

func (l *Log) tidy(s string) string {
	s = strings.ToValidUTF8(s[:min(len(s), longestLine)], "")
	tidied, ok := l.tidied[s]
	if !ok {
		tidied = strings.Clone(field.Line(s))
		l.tidied[strings.Clone(s)] = tidied
	}
	return tidied
}

// Add reads a message.
func (l *Log) Add(m Message) {
	l.messages++
	if l.tidied == nil {
		l.tidied = map[string]string{}
		l.asked = map[string]string{}
		l.recent = map[string][2]string{}
	}
	body := strings.TrimSpace(m.Text)
	if !strings.ContainsAny(body, "(（<＜") || strings.HasPrefix(body, "（シークレット") {
		if hidden := strings.Trim(body, "（）?？🎲 "); hidden == "シークレットダイス" || hidden == "Secret dice" {
			l.hidden++
		}
		return
	}
	if strings.Contains(body, "ペナルティダイス[") {
		l.seventh++
		return
	}
	if !strings.Contains(body, "100<=") {
		body = width.Fold.String(body)
	}
	speaker := l.tidy(m.Speaker)
	if bot := diceBot.FindStringSubmatch(speaker); bot != nil {
		speaker = bot[1] + bot[2]
	}
	found := result.FindAllStringSubmatchIndex(body, -1)
	if found == nil {
		if typed := l.tidy(body); command.MatchString(typed) {
			l.asked[speaker] = typed
		}
		return
	}
	first, _, _ := strings.Cut(body[:found[0][0]], "\n")
	typed := l.tidy(first)
	if !command.MatchString(typed) {
		if trailing.ReplaceAllString(typed, "") != "" {
			return // someone is quoting a result
		}
		typed = l.asked[speaker]
	}
	delete(l.asked, speaker)
	roll := domain.LoggedRoll{
		Speaker: speaker,
		Skill:   labelOf(typed),
		Tab:     tabName(l.tidy(m.Tab)),
		At:      m.At,
		Secret:  m.Secret,
	}
	for _, at := range found {
		l.addResult(roll, func(i int) string { return body[max(at[2*i], 0):max(at[2*i+1], 0)] })
	}
}

var joined = regexp.MustCompile(` ?[+＋&＆,、] ?`)

// addResult takes a combined roll as one roll for each skill that it names.
func (l *Log) addResult(roll domain.LoggedRoll, part func(int) string) {
	roll.Roll, _ = strconv.Atoi(part(3)) // the pattern takes only a few digits
	labels := []string{roll.Skill}
	targets := []string{part(1), part(2)}
	said := []string{part(5)}
	if each := strings.Split(part(4), ","); len(each) == 2 && len(joined.Split(roll.Skill, 3)) == 2 {
		labels = joined.Split(roll.Skill, 2)
		said = each
	}
	for i, label := range labels {
		roll.Skill, roll.Outcome = label, outcome(said[i])
		roll.Target, _ = strconv.Atoi(targets[i]) // as above
		if roll.Outcome != "" && roll.Roll >= 1 && roll.Roll <= 100 {
			roll.ID = l.identify(roll)
			l.rolls = append(l.rolls, roll)
		}
	}
}

// identify names a roll by itself and the two before it in its tab. Logs have no
// ids and often no times, and this holds in a longer export of the same room, in
// an export of one tab, and in each of the formats.
func (l *Log) identify(roll domain.LoggedRoll) string {
	this := fmt.Sprint(text.Fold(roll.Speaker), "|", roll.Target, "|", roll.Roll)
	recent := l.recent[roll.Tab]
	l.recent[roll.Tab] = [2]string{recent[1], this}
	sum := sha256.Sum256([]byte(recent[0] + "\n" + recent[1] + "\n" + this + text.Fold(roll.Skill)))
	return base64.RawURLEncoding.EncodeToString(sum[:9])
}

// labelOf is what a command was called, without any chatter after that.
func labelOf(typed string) string {
	rest := strings.TrimSpace(trailing.ReplaceAllString(command.ReplaceAllString(typed, ""), ""))
	if at := wrapped.FindStringSubmatchIndex(rest); at != nil && (at[2] == 0 || !strings.HasPrefix(rest[at[2]:], "「")) {
		return field.Unwrap(rest[at[2]:])
	}
	rest = field.Unwrap(rest)
	// A Japanese label has no spaces, and an English one may.
	if first, after, _ := strings.Cut(
		rest,
		" ",
	); utf8.RuneCountInString(first) < len(first) &&
		!strings.HasPrefix(text.Narrow(after), "(") {
		return first
	}
	return rest
}

// tabName gives CCFOLIA's three standard tabs one name in all its exports.
func tabName(written string) string {
	written = field.Unwrap(written)
	switch written {
	case "", "メイン", "メインタブ", "MainTab":
		return "main"
	case "情報":
		return "info"
	case "雑談":
		return "other"
	}
	return written
}

// Imported gives the rolls, or says why there are none.
func (l *Log) Imported() (domain.Imported, error) {
	found := domain.Imported{Format: text.M("import.format-log"), Rolls: l.rolls}
	switch {
	case l.seventh > len(l.rolls):
		return domain.Imported{}, text.Fail("import.other-game", found.Format, text.M("import.seventh"))
	case l.messages == 0:
		return domain.Imported{}, field.Unknown()
	case len(l.rolls) == 0:
		return domain.Imported{}, text.Fail("import.no-rolls")
	}
	if l.hidden > 0 {
		found.Warnings = append(found.Warnings, text.M("import.hidden-rolls", l.hidden))
	}
	if l.seventh > 0 {
		found.Warnings = append(found.Warnings, text.M("import.seventh-rolls", l.seventh))
	}
	if l.cutShort {
		found.Warnings = append(found.Warnings, text.M("import.cut-short"))
	}
	return found, nil
}
