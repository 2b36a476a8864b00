package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
)

const (
	// keyLifetime is how long a browser keeps its key after it last loaded the page.
	keyLifetime  = 365 * 24 * time.Hour
	longestTapID = 64
	// How often phones may ask to join, all together: each second, and in a burst.
	joinRate, joinBurst = 1, MostPhones
)

func (s *Server) routes() http.Handler {
	joins := rate.NewLimiter(joinRate, joinBurst)
	mux := http.NewServeMux()
	mux.Handle("GET /join/{key}", s.withJoinKey(s.serveJoinPage))
	mux.Handle("POST /join/{key}", s.withJoinKey(func(w http.ResponseWriter, r *http.Request) {
		if !joins.Allow() {
			refuse(w, http.StatusTooManyRequests)
			return
		}
		s.join(w, r)
	}))
	mux.Handle("GET /{$}", s.withKey(s.servePage))
	mux.Handle("GET /events", s.withKey(s.stream))
	mux.Handle("POST /language", s.withKey(s.switchLanguage))
	mux.Handle("POST /tap", s.withAdmittedKey(s.tap))
	mux.Handle("GET /file/{name}", s.withAdmittedKey(s.serveFile))
	mux.HandleFunc("/", s.refuseStranger)
	return mux
}

func writePage(w http.ResponseWriter, status int, html string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, html) // a phone that has gone needs no reply
}

// parseForm reports false, and has refused the request, if its body is too long, late or no form.
func parseForm(w http.ResponseWriter, r *http.Request) bool {
	err := r.ParseForm()
	if _, isTooLong := errors.AsType[*http.MaxBytesError](err); isTooLong {
		refuse(w, http.StatusRequestEntityTooLarge)
	} else if err != nil {
		refuse(w, http.StatusBadRequest)
	}
	return err == nil
}

// joiningLang returns the language that the join page was asked for in, or else the window's.
func joiningLang(r *http.Request, edition Edition) text.Lang {
	if lang := text.Lang(r.URL.Query().Get("lang")); lang == text.English || lang == text.Japanese {
		return lang
	}
	return cmp.Or(edition.Lang, text.English)
}

func (s *Server) serveJoinPage(w http.ResponseWriter, r *http.Request) {
	edition, _ := s.latest()
	phone, _ := s.phoneOf(r)
	form := page.JoinForm{Characters: edition.Characters, ScreenSeat: string(ScreenSeat), HasKey: phone.Admitted}
	writePage(w, http.StatusOK, page.Join(s.Words(joiningLang(r, edition)), form))
}

// join gives a phone its own key, which opens nothing until the GM admits it.
func (s *Server) join(w http.ResponseWriter, r *http.Request) {
	if !parseForm(w, r) {
		return
	}
	edition, _ := s.latest()
	seat := Seat(r.PostForm.Get("seat"))
	isCharacter := slices.ContainsFunc(edition.Characters, func(c page.Character) bool { return Seat(c.ID) == seat })
	if !isCharacter && seat != ScreenSeat {
		refuse(w, http.StatusBadRequest)
		return
	}
	if earlier, found := s.phoneOf(r); found {
		s.Phones.Remove(earlier.KeyHash)
	}
	key, joined := s.Phones.join(seat, joiningLang(r, edition))
	if !joined {
		refuse(w, http.StatusTooManyRequests)
		return
	}
	s.setKey(w, key)
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (s *Server) setKey(w http.ResponseWriter, key string) {
	http.SetCookie(w, &http.Cookie{
		Name:     s.Cookie,
		Value:    key,
		Path:     "/",
		MaxAge:   int(keyLifetime.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request, phone Phone) {
	if cookie, err := r.Cookie(s.Cookie); err == nil {
		s.setKey(w, cookie.Value)
	}
	words := s.Words(phone.Lang)
	edition, _ := s.latest()
	frame := page.Frame{State: phone.state(), Code: phone.Code, Sections: sectionsFor(phone, edition)}
	switch {
	case !phone.Admitted:
		writePage(w, http.StatusOK, page.Waiting(words, frame))
	case phone.Seat == ScreenSeat:
		writePage(w, http.StatusOK, page.Television(words, frame))
	default:
		writePage(w, http.StatusOK, page.Phone(words, frame))
	}
}

func sectionsFor(phone Phone, edition Edition) page.Sections {
	if !phone.Admitted {
		return nil
	}
	return edition.Pages[phone.audience()]
}

func (s *Server) switchLanguage(w http.ResponseWriter, r *http.Request, phone Phone) {
	s.Phones.setLang(phone.KeyHash, page.OtherLang(phone.Lang))
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (s *Server) tap(w http.ResponseWriter, r *http.Request, phone Phone) {
	if !parseForm(w, r) {
		return
	}
	form := r.PostForm
	id := form.Get("id")
	if id == "" || len(id) > longestTapID {
		refuse(w, http.StatusBadRequest)
		return
	}
	err := text.Fail("gui.phone.stale")
	if s.Phones.isNewTap(phone.KeyHash, id) {
		ctx, cancel := context.WithTimeout(r.Context(), s.Patience)
		defer cancel()
		tap := Tap{
			Offer:  form.Get("offer"),
			Typed:  form.Get("typed"),
			Option: form.Get("option"),
			Inputs: form["input"],
		}
		err = s.Table.Tap(ctx, phone, tap)
	}
	if remark, isRemark := errors.AsType[Remark](err); isRemark {
		http.Error(w, s.Words(phone.Lang).Say(remark.Msg), http.StatusAccepted)
		return
	}
	if err != nil {
		http.Error(w, s.Words(phone.Lang).Explain(err), http.StatusConflict)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request, phone Phone) {
	ctx, cancel := context.WithTimeout(r.Context(), s.Patience)
	defer cancel()
	file, err := s.Table.File(ctx, phone, r.PathValue("name"))
	// The time that it took to make is not the phone's.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(s.Patience))
	if err != nil {
		http.Error(w, s.Words(phone.Lang).Explain(err), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", file.Type)
	switch file.Type {
	case "image/jpeg":
		// A picture's name is made from its content.
		w.Header().Set("Cache-Control", "private, max-age=86400")
	case "application/pdf":
		w.Header().Set("Content-Disposition", "attachment")
	}
	_, _ = w.Write(file.Data) // a phone that has gone needs no reply
}
