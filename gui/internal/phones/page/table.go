package page

import (
	"html/template"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/known"
	"takuban/domain/text"
)

// table is what the whole table sees.
type table struct {
	words
	Title, Scene, Day, Time string
	Round                   string
	Order, Party, Foes      []figure
	// Facts are the turn, the light and the marching order of a party that is exploring.
	Facts   []line
	Rolls   []roll
	Handout *handout
	Board   *board
	// Lines are the latest first.
	Lines []line
}

type roll struct{ Head, Total, Outcome, Class string }

type line struct{ Head, Detail string }

// Table returns the section of a player's page with what the whole table sees.
func (w *Writer) Table(screen known.Screen, lines []known.Line) template.HTML {
	return render("table", w.table(screen, lines))
}

// Screen returns the one section of the players' screen.
func (w *Writer) Screen(screen known.Screen) Sections {
	return Sections{"screen": render("screen", w.table(screen, nil))}
}

func (w *Writer) table(screen known.Screen, lines []known.Line) table {
	t := table{words: w.words, Title: screen.Title, Scene: screen.Scene}
	t.Day = w.Say(screen.Date.Full)
	t.Time = w.Say(screen.Date.Time)
	for _, member := range screen.Party {
		t.Party = append(t.Party, w.figure(member))
	}
	rolls := screen.PartyRolls
	if len(rolls) == 0 && screen.Roll != nil {
		rolls = []known.LastRoll{*screen.Roll}
	}
	for _, r := range rolls {
		t.Rolls = append(t.Rolls, w.roll(r))
	}
	if screen.Handout != nil {
		t.Handout = new(w.handout(*screen.Handout))
	}
	if screen.Fight != nil {
		w.addFight(&t, *screen.Fight)
	}
	if exploration := screen.Exploration; exploration != nil && t.Round == "" {
		for _, fact := range exploration.Facts {
			t.Facts = append(t.Facts, line{Head: w.Say(fact.Label), Detail: w.Say(fact.Text)})
		}
		order := text.Join(" → ", exploration.MarchingOrder...)
		t.Facts = append(t.Facts, line{Head: w.Say(text.M("gui.marching-order")), Detail: w.Say(order)})
	}
	for _, l := range slices.Backward(lines) {
		t.Lines = append(t.Lines, line{Head: w.Say(l.Head), Detail: w.Say(l.Summary())})
	}
	return t
}

func (w *Writer) addFight(t *table, fight known.Fight) {
	if fight.Board.Shown {
		t.Board = w.board(fight)
	}
	if fight.Exploring {
		return
	}
	t.Round = w.Say(text.M("gui.round", fight.Round))
	for _, piece := range fight.Pieces {
		drawn := w.pieceFigure(piece)
		t.Order = append(t.Order, drawn)
		if piece.Side == domain.Foes {
			t.Foes = append(t.Foes, drawn)
		}
	}
}

func (w *Writer) pieceFigure(piece known.Piece) figure {
	piece.Out = piece.Out || piece.Status != domain.StatusActive
	if len(piece.Conditions) == 0 {
		piece.Conditions = []text.Msg{piece.Status.Msg()}
	}
	drawn := w.figure(piece.Figure)
	if piece.Acting {
		drawn.Class += " acting"
	}
	return drawn
}

func (w *Writer) roll(r known.LastRoll) roll {
	words, outcome := r.Result()
	drawn := roll{Head: w.Say(r.Head), Outcome: w.Say(words), Class: string(outcome)}
	if r.Total != nil {
		drawn.Total = strconv.Itoa(*r.Total)
	}
	return drawn
}
