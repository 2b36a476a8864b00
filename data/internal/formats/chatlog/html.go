package chatlog

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/html"

	"takuban/domain"
)

var htmlTag = regexp.MustCompile(`(?i)<(?:!doctype html|html|body|p[ >]|font |article )`)

// IsHTML reports whether content opens as a web page, or as a part of one.
func IsHTML(content string) bool {
	const searchedBytes = 4096
	return htmlTag.MatchString(content[:min(len(content), searchedBytes)])
}

// htmlReader reads a web page. CCFOLIA's classic export has a paragraph of three
// spans for each message, and its newer one an article whose parts have classes.
// Text outside those is read as lines, which is what どどんとふ writes.
type htmlReader struct {
	Log
	lines strings.Builder

	// messageTag is "p" or "article" inside a message, and otherwise empty.
	messageTag string
	parts      []*part
	at         time.Time
	tab        string

	// open is the part being read. It ends after depth more end tags of openTag.
	open    *part
	openTag string
	depth   int
}

// part is a piece of a message's text. Its role is one of roles, or empty in the
// classic export.
type part struct {
	role string
	strings.Builder
}

// roles are the classes of a message's parts in the newer export.
var roles = []string{"speaker", "channel-name", "message-text", "roll-result"}

// ReadHTML reads a log that was saved as a web page.
func ReadHTML(content string) (domain.Imported, error) {
	r := &htmlReader{}
	tokenizer := html.NewTokenizer(strings.NewReader(content))
	invisible := false
	for {
		switch tokenizer.Next() {
		case html.ErrorToken:
			r.endMessage()
			if r.messages == 0 && IsText(r.lines.String()) {
				r.addLines(r.lines.String())
			}
			return r.Imported()
		case html.TextToken:
			if !invisible {
				r.write(tokenizer.Text())
			}
		case html.StartTagToken, html.SelfClosingTagToken:
			tag, _ := tokenizer.TagName()
			invisible = slices.Contains([]string{"style", "script", "title"}, string(tag))
			r.startTag(string(tag), tokenizer)
		case html.EndTagToken:
			tag, _ := tokenizer.TagName()
			invisible = false
			r.endTag(string(tag))
		default:
		}
	}
}

func (r *htmlReader) write(text []byte) {
	if r.open != nil {
		r.open.Write(text)
	} else if r.messages == 0 {
		r.lines.Write(text)
	}
}

func readAttributes(tokenizer *html.Tokenizer) map[string]string {
	attributes := map[string]string{}
	for {
		key, value, more := tokenizer.TagAttr()
		attributes[string(key)] = string(value)
		if !more {
			return attributes
		}
	}
}

func (r *htmlReader) startTag(tag string, tokenizer *html.Tokenizer) {
	// Only the newer export has attributes that matter.
	var attributes map[string]string
	if r.messageTag == "article" || tag == "article" {
		attributes = readAttributes(tokenizer)
	}
	classes := strings.Fields(attributes["class"])
	role := slices.IndexFunc(roles, func(role string) bool { return slices.Contains(classes, role) })
	switch {
	case tag == "br":
		r.write([]byte("\n"))
	case tag == "article", tag == "p" && r.messageTag != "article":
		r.endMessage()
		r.messageTag = tag
		r.tab = attributes["data-channel"]
	case tag == "time":
		r.at, _ = time.Parse(time.RFC3339, attributes["datetime"]) // a message needs no time
	case role >= 0:
		r.beginPart(tag, roles[role])
	case r.open != nil && tag == r.openTag:
		r.depth++
	case r.messageTag == "p" && tag == "span":
		r.beginPart(tag, "")
	case tag == "html":
		r.cutShort = true // The end tag clears this.
	}
}

func (r *htmlReader) beginPart(tag, role string) {
	r.open = &part{role: role}
	r.openTag = tag
	r.depth = 1
	r.parts = append(r.parts, r.open)
}

func (r *htmlReader) endTag(tag string) {
	switch {
	case r.open != nil && tag == r.openTag:
		r.depth--
		if r.depth == 0 {
			r.open = nil
		}
	case tag == r.messageTag:
		r.endMessage()
	case tag == "div":
		r.write([]byte("\n"))
	case tag == "html", tag == "body":
		r.cutShort = false
	}
}

func (r *htmlReader) endMessage() {
	byRole := map[string]string{}
	for _, part := range r.parts {
		byRole[part.role] = strings.TrimSpace(part.String())
	}
	n := len(r.parts)
	switch {
	case r.messageTag == "p" && n >= 3:
		r.Add(Message{Tab: r.parts[0].String(), Speaker: r.parts[n-2].String(), Text: r.parts[n-1].String()})
	case r.messageTag == "article":
		if byRole["channel-name"] != "" {
			r.tab = byRole["channel-name"]
		}
		r.Add(Message{
			Tab:     r.tab,
			Speaker: byRole["speaker"],
			Text:    byRole["message-text"] + "\n" + byRole["roll-result"],
			At:      r.at,
		})
	}
	r.messageTag = ""
	r.parts = nil
	r.open = nil
	r.at = time.Time{}
	r.write([]byte("\n"))
}
