package text_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"takuban/domain/text"
)

// locale returns a source with one file of wordings.
func locale(content string) fstest.MapFS {
	return fstest.MapFS{"locale/test.toml": {Data: []byte(content)}}
}

func bundle(t *testing.T) *text.Bundle {
	t.Helper()
	b, err := text.Load(locale(`[t]
		hits = ["{1} hits {2}", "{2}に{1}の攻撃"]
		days = ["{1} days", "{1}日", "{1} day"]`))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestMessagesReadInBothLanguages(t *testing.T) {
	b := bundle(t)
	fist := text.Name{EN: "Fist", JA: "こぶし"}
	for _, test := range []struct {
		msg    text.Msg
		en, ja string
	}{
		{text.M("t.hits", fist, "Ann"), "Fist hits Ann", "Annにこぶしの攻撃"},
		{text.M("t.hits", "{2}", "{{.}} <b> 100%s"), "{2} hits {{.}} <b> 100%s", "{{.}} <b> 100%sに{2}の攻撃"},
		{text.M("t.days", 1), "1 day", "1日"},
		{text.M("t.days", 0), "0 days", "0日"},
		{text.M("t.days", "1D6"), "1D6 days", "1D6日"},
		{text.List(text.M("t.days", 2), text.Msg{}, fist.Msg()), "2 days, Fist", "2日、こぶし"},
		{text.Dots(text.Of(""), text.Of(7)), "7", "7"},
		{text.Join("", text.Of("a"), text.Of("b")), "ab", "ab"},
		{text.Name{JA: "目星"}.Msg(), "目星", "目星"},
		{text.Name{EN: "Spot"}.Msg(), "Spot", "Spot"},
		{text.M("t.unheard-of", 3, fist), "t.unheard-of 3 Fist", "t.unheard-of 3 こぶし"},
		{text.M("t.hits", "Ann"), "t.hits Ann", "t.hits Ann"},
	} {
		for lang, want := range map[text.Lang]string{text.English: test.en, text.Japanese: test.ja, "": test.en} {
			if got := b.In(lang).Say(test.msg); got != want {
				t.Errorf("in %q: said %q, want %q", lang, got, want)
			}
		}
	}
}

func TestTheStoredFormOfAMessageIsFixed(t *testing.T) {
	const stored = `{"id":"t.hits","args":[{"text":"Fist","ja":"こぶし"},{"text":"3"}]}`
	var got text.Msg
	if err := json.Unmarshal([]byte(stored), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(text.M("t.hits", text.Name{EN: "Fist", JA: "こぶし"}, 3), got); diff != "" {
		t.Error(diff)
	}
}

func TestLoadRefusesFaultyWordings(t *testing.T) {
	for content, want := range map[string]string{
		`a = ["only English"]`:      "English and its Japanese",
		`a = ["English", ""]`:       "English and its Japanese",
		`a = ["{1} {2}", "{1}"]`:    "different arguments",
		`a = ["{1}", "{1}", "{2}"]`: "different arguments",
		`a = ["one", "一"`:           "locale/test.toml",
		`taken = ["again", "もう一度"]`: "defined twice",
	} {
		_, err := text.Load(locale("[t]\ntaken = ['x', 'x']"), locale("[t]\n"+content))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}

func TestADeferredSourceIsReadOnlyForItsOwnMessages(t *testing.T) {
	b := bundle(t)
	b.Defer("broken", locale(`[broken`))
	b.Defer("chess", locale("[chess]\nmate = ['Mate in {1}', '{1}手詰']\n['rule.chess']\ntitle = ['Chess {x}', 'チェス']"))
	if got := b.In(text.Japanese).Say(text.M("chess.mate", text.M("t.days", 2))); got != "2日手詰" {
		t.Errorf("said %q", got)
	}
	if got := b.In(text.English).Say(text.M("rule.chess.title")); got != "Chess {x}" {
		t.Errorf("said %q", got)
	}
	if err := b.Check(text.M("broken.any")); err == nil || !strings.Contains(err.Error(), "locale/test.toml") {
		t.Errorf("a faulty source gave %v", err)
	}
}

func TestAGameCanRewordACommonMessage(t *testing.T) {
	b := bundle(t)
	b.Defer("chess", locale("['chess.own.t']\nhits = ['{1} takes {2}', '{1}が{2}を取る']"))
	b.Defer("go", locale("[go]"))
	m := text.List(text.M("t.hits", "Ann", "Bob"), text.M("t.days", 2))
	for game, want := range map[string]string{"chess": "Ann takes Bob, 2 days", "go": "Ann hits Bob, 2 days"} {
		if got := b.In(text.English).For(game).Say(m); got != want {
			t.Errorf("%s says %q, want %q", game, got, want)
		}
	}
}

func TestCheckLooksAtEveryDepth(t *testing.T) {
	b := bundle(t)
	if err := b.Check(text.M("t.hits", text.M("t.days", 1), "Ann")); err != nil {
		t.Error(err)
	}
	for _, inner := range []text.Msg{text.M("t.missing"), text.M("t.days")} {
		if b.Check(text.List(text.Of("a"), text.M("t.hits", "Ann", inner))) == nil {
			t.Errorf("%v passed", inner)
		}
	}
}

func TestErrorsAreExplainedThroughWrapping(t *testing.T) {
	p := bundle(t).In(text.Japanese)
	err := fmt.Errorf("outer: %w", text.Fail("t.days", 3))
	if got := p.Explain(err); got != "3日" {
		t.Errorf("explained as %q", got)
	}
	if got := err.Error(); got != "outer: t.days(3)" {
		t.Errorf("logged as %q", got)
	}
	if got := p.Explain(errors.New("disk full")); got != "disk full" {
		t.Errorf("a plain error is explained as %q", got)
	}
}
