package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"takuban/gui/internal/phones/page"
)

// heartbeat is how often a quiet stream shows that it is alive. The page's script gives up after three.
const heartbeat = 10 * time.Second

// stream sends a page its sections, and then each one again whenever it changes. A slow phone
// skips the editions that it was too slow for, and holds up nothing but this goroutine.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, phone Phone) {
	ended, done := s.Phones.openStream(phone.KeyHash)
	defer done()
	events := eventWriter{w: w, patience: s.Patience}
	w.Header().Set("Content-Type", "text/event-stream")
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()

	var sent page.Sections
	err := events.send("alive", nil)
	for err == nil {
		edition, replaced := s.latest()
		now, found := s.Phones.Find(phone.KeyHash)
		if !found || now.state() != r.URL.Query().Get("state") {
			_ = events.send("reload", nil) // the stream ends either way
			return
		}
		if isClosed(ended) {
			return
		}
		sections := sectionsFor(now, edition)
		if changed := sections.Since(sent); len(changed) > 0 {
			sent = sections
			err = events.send("sections", changed)
			continue
		}

		select {
		case <-r.Context().Done():
			return
		case <-ticker.C:
			err = events.send("alive", nil)
		case <-ended:
		case <-replaced:
		}
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// eventWriter writes server-sent events.
type eventWriter struct {
	w        http.ResponseWriter
	patience time.Duration
}

func (e eventWriter) send(name string, sections page.Sections) error {
	control := http.NewResponseController(e.w)
	if err := control.SetWriteDeadline(time.Now().Add(e.patience)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(e.w, "retry: 1000\nevent: %s\ndata: ", name); err != nil {
		return err
	}
	encoder := json.NewEncoder(e.w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(sections); err != nil {
		return err
	}
	if _, err := fmt.Fprintln(e.w); err != nil {
		return err
	}
	return control.Flush()
}
