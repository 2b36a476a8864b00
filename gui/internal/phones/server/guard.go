package server

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
)

// guard refuses a request that was meant for another host, or sent by another site's page.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", page.SecurityPolicy())
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")

		origin := r.Header.Get("Origin")
		isOwnOrigin := origin == s.origin() || origin == "" && r.Method == http.MethodGet
		if r.Host != s.Address.String() || !isOwnOrigin {
			refuse(w, http.StatusForbidden)
			return
		}
		if r.ContentLength > largestBody {
			refuse(w, http.StatusRequestEntityTooLarge)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, largestBody)
		next.ServeHTTP(w, r)
	})
}

// refuse answers with nothing but a status, and ends the connection.
func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Connection", "close")
	http.Error(w, http.StatusText(status), status)
}

// refuseStranger tells someone with no key, in both languages, how to get one.
func (s *Server) refuseStranger(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Connection", "close")
	writePage(w, http.StatusForbidden, page.Refusal(s.Words(text.Japanese), s.Words(text.English)))
}

// withJoinKey lets in a request whose path has the QR code's key.
func (s *Server) withJoinKey(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		given := strings.ToLower(r.PathValue("key"))
		if subtle.ConstantTimeCompare([]byte(given), []byte(s.joinKey)) != 1 {
			s.refuseStranger(w, r)
			return
		}
		next(w, r)
	}
}

// phoneHandler serves a phone whose key has been checked.
type phoneHandler func(w http.ResponseWriter, r *http.Request, phone Phone)

// phoneOf returns the phone whose key is in a request's cookie, and reports whether there is one.
func (s *Server) phoneOf(r *http.Request) (Phone, bool) {
	cookie, err := r.Cookie(s.Cookie)
	if err != nil {
		return Phone{}, false
	}
	return s.Phones.Find(hashOf(cookie.Value))
}

// withKey lets in a phone that is admitted or waiting, unless it asks too often.
func (s *Server) withKey(next phoneHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		phone, found := s.phoneOf(r)
		if !found {
			s.refuseStranger(w, r)
			return
		}
		isAllowed := false
		s.Phones.with(phone.KeyHash, func(m *member) {
			isAllowed = m.requests.Allow() && (r.Method == http.MethodGet || m.taps.Allow())
		})
		if !isAllowed {
			refuse(w, http.StatusTooManyRequests)
			return
		}
		next(w, r, phone)
	}
}

// withAdmittedKey is withKey for what a waiting phone may not have.
func (s *Server) withAdmittedKey(next phoneHandler) http.HandlerFunc {
	return s.withKey(func(w http.ResponseWriter, r *http.Request, phone Phone) {
		if !phone.Admitted {
			s.refuseStranger(w, r)
			return
		}
		next(w, r, phone)
	})
}
