// Package page writes the web pages that phones show. It is given what the players' filter
// returns and no way to reach the campaign, so no mistake in it can give a secret away.
//
// A page is a frame that holds Sections. Its script replaces each section when it changes.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"strings"
	"sync"

	"takuban/domain/text"
)

var (
	//go:embed *.html
	files embed.FS
	//go:embed style.css
	style string
	//go:embed script.js
	script string
)

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"style":  func() template.CSS { return template.CSS(style) },
		"script": func() template.JS { return template.JS(script) },
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(files, "*.html"))
})

var securityPolicy = sync.OnceValue(func() string {
	source := func(content string) string {
		sum := sha256.Sum256([]byte(content))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return strings.Join([]string{
		"default-src 'none'",
		"script-src " + source(script),
		"style-src " + source(style),
		"img-src 'self' data:",
		"connect-src 'self'",
		"form-action 'self'",
		"base-uri 'none'",
		"frame-ancestors 'none'",
	}, "; ")
})

// SecurityPolicy returns the content security policy, which allows only the pages' own script and style.
func SecurityPolicy() string { return securityPolicy() }

// Sections are the parts of a page that change, by the ids of their elements.
type Sections map[string]template.HTML

// Since returns the sections that differ from earlier ones.
func (s Sections) Since(earlier Sections) Sections {
	changed := Sections{}
	for id, html := range s {
		if old, had := earlier[id]; !had || old != html {
			changed[id] = html
		}
	}
	return changed
}

// words gives a template its wording.
type words struct{ text.Printer }

// Word translates one of the pages' own messages.
func (w words) Word(id string, args ...any) string { return w.Say(text.M("gui.phone."+id, args...)) }

// OtherLang is the language that the page offers to change to.
func (w words) OtherLang() text.Lang { return OtherLang(w.Lang) }

// OtherLang returns the language that is not lang.
func OtherLang(lang text.Lang) text.Lang {
	if lang == text.Japanese {
		return text.English
	}
	return text.Japanese
}

// render panics if the template does not fit its data, which is a bug.
func render(name string, data any) template.HTML {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		panic(err)
	}
	return template.HTML(html.String())
}

// Character is one that a phone may ask to join as.
type Character struct {
	ID     string
	Name   text.Msg
	Player string
}

// JoinForm is what the page behind the QR code offers.
type JoinForm struct {
	Characters []Character
	// ScreenSeat is what the form sends for the players' screen.
	ScreenSeat string
	// HasKey is set if the phone has been admitted already.
	HasKey bool
}

// Join returns the page on which a player picks a character.
func Join(p text.Printer, form JoinForm) string {
	return string(render("join", struct {
		words
		JoinForm
	}{words{p}, form}))
}

// Refusal returns the page for someone with no key, in two languages.
func Refusal(first, second text.Printer) string {
	return string(render("refusal", struct {
		words
		Second words
	}{words{first}, words{second}}))
}

// Frame is what a live page starts from.
type Frame struct {
	// State is sent back by the script, so that the server can tell when it needs another page.
	State string
	// Code is the number by which the GM knows the phone.
	Code     string
	Sections Sections
}

func (f Frame) render(name string, p text.Printer) string {
	return string(render(name, struct {
		words
		Frame
	}{words{p}, f}))
}

// Waiting returns the page of a phone that has yet to be admitted.
func Waiting(p text.Printer, frame Frame) string { return frame.render("waiting", p) }

// Phone returns a player's page.
func Phone(p text.Printer, frame Frame) string { return frame.render("phone", p) }

// Television returns the players' screen.
func Television(p text.Printer, frame Frame) string { return frame.render("television", p) }
