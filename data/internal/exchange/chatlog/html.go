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
	const opening = 4096
	return htmlTag.MatchString(content[:min(len(content), opening)])
}

// page is a log being read. CCFOLIA's classic export has a paragraph of three
// spans for each message, and its newer one an article of classed parts. Text
// outside those is read as lines, which is what どどんとふ writes.
type page struct {
	Log
	lines strings.Builder
	// within is the tag of the open message, and parts is its text by role.
	within string
	parts  []*part
	at     time.Time
	tab    string
	// open is the part being filled, which ends with depth more of its tag.
	open    *part
	openTag string
	depth   int
}

type part struct {
	role string
	strings.Builder
}

var roles = []string{"speaker", "channel-name", "message-text", "roll-result"}

// ReadHTML reads a log that was saved as a web page.
func ReadHTML(content string) (domain.Imported, error) {
	p := &page{}
	z := html.NewTokenizer(strings.NewReader(content))
	for unseen := false; ; {
		kind := z.Next()
		switch kind {
		case html.ErrorToken:
			p.endMessage()
			if p.messages == 0 && IsText(p.lines.String()) {
				p.addLines(p.lines.String())
			}
			return p.Imported()
		case html.TextToken:
			if !unseen {
				p.write(z.Text())
			}
		case html.StartTagToken, html.SelfClosingTagToken:
			tag, _ := z.TagName()
			unseen = slices.Contains([]string{"style", "script", "title"}, string(tag))
			p.start(string(tag), z)
		case html.EndTagToken:
			tag, _ := z.TagName()
			unseen = false
			p.end(string(tag))
		default:
		}
	}
}

func (p *page) write(text []byte) {
	if p.open != nil {
		p.open.Write(text)
	} else if p.messages == 0 {
		p.lines.Write(text)
	}
}

func (p *page) start(tag string, z *html.Tokenizer) {
	attributes := map[string]string{}
	for more := p.within == "article" || tag == "article"; more; {
		var key, value []byte
		key, value, more = z.TagAttr()
		attributes[string(key)] = string(value)
	}
	classes := strings.Fields(attributes["class"])
	role := slices.IndexFunc(roles, func(role string) bool { return slices.Contains(classes, role) })
	switch {
	case tag == "br":
		p.write([]byte("\n"))
	case tag == "article", tag == "p" && p.within != "article":
		p.endMessage()
		p.within = tag
		p.tab = attributes["data-channel"]
	case tag == "time":
		p.at, _ = time.Parse(time.RFC3339, attributes["datetime"]) // a message needs no time
	case role >= 0:
		p.begin(tag, roles[role])
	case p.open != nil && tag == p.openTag:
		p.depth++
	case p.within == "p" && tag == "span":
		p.begin(tag, "")
	case tag == "html":
		p.cutShort = true // until its end is met
	}
}

func (p *page) begin(tag, role string) {
	p.open = &part{role: role}
	p.openTag = tag
	p.depth = 1
	p.parts = append(p.parts, p.open)
}

func (p *page) end(tag string) {
	switch {
	case p.open != nil && tag == p.openTag:
		p.depth--
		if p.depth == 0 {
			p.open = nil
		}
	case tag == p.within:
		p.endMessage()
	case tag == "div":
		p.write([]byte("\n"))
	case tag == "html", tag == "body":
		p.cutShort = false
	}
}

func (p *page) endMessage() {
	said := map[string]string{}
	for _, part := range p.parts {
		said[part.role] = strings.TrimSpace(part.String())
	}
	n := len(p.parts)
	switch {
	case p.within == "p" && n >= 3:
		p.Add(Message{Tab: p.parts[0].String(), Speaker: p.parts[n-2].String(), Text: p.parts[n-1].String()})
	case p.within == "article":
		if said["channel-name"] != "" {
			p.tab = said["channel-name"]
		}
		p.Add(
			Message{
				Tab:     p.tab,
				Speaker: said["speaker"],
				Text:    said["message-text"] + "\n" + said["roll-result"],
				At:      p.at,
			},
		)
	}
	p.within = ""
	p.parts = nil
	p.open = nil
	p.at = time.Time{}
	p.write([]byte("\n"))
}
