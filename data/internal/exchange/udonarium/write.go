package udonarium

import (
	"encoding/xml"
	"io"
	"slices"
	"strconv"

	"takuban/data/internal/dossier"
	"takuban/data/internal/exchange/parcel"
	"takuban/domain/desk"
	"takuban/domain/picture"
	"takuban/domain/text"
)

type writtenPiece struct {
	XMLName  xml.Name    `xml:"character"`
	Location string      `xml:"location.name,attr"`
	X        int         `xml:"location.x,attr"`
	Y        int         `xml:"location.y,attr"`
	Data     writtenData `xml:"data"`
	Palette  struct {
		Bot  string `xml:"dicebot,attr"`
		Text string `xml:",chardata"`
	} `xml:"chat-palette"`
}

type writtenData struct {
	Name     string        `xml:"name,attr"`
	Type     string        `xml:"type,attr,omitempty"`
	Current  string        `xml:"currentValue,attr,omitempty"`
	Text     string        `xml:",chardata"`
	Children []writtenData `xml:"data"`
}

// Write writes a zip with a piece for each character, and their portraits.
func Write(w io.Writer, e desk.Export, characters []dossier.Dossier) error {
	const cell, perRow = 50, 10
	var entries []parcel.Entry
	for i, d := range characters {
		piece := writtenPiece{Location: "table", X: i % perRow * cell, Y: i / perRow * cell}
		image := writtenData{Name: "imageIdentifier", Type: "image"}
		if format, err := picture.Check(d.Picture); err == nil {
			// Udonarium knows an image by its SHA-256 too.
			image.Text = d.Portrait
			entry := parcel.Entry{Name: d.Portrait + "." + format, Data: d.Picture}
			if !slices.ContainsFunc(entries, func(other parcel.Entry) bool { return other.Name == entry.Name }) {
				entries = append(entries, entry)
			}
		}
		piece.Data = writtenData{Name: "character", Children: []writtenData{
			{Name: "image", Children: []writtenData{image}},
			{
				Name:     "common",
				Children: []writtenData{{Name: "name", Text: d.NameWithReading()}, {Name: "size", Text: "1"}},
			},
			{Name: "detail", Children: writtenDetail(e.Printer, d)},
		}}
		piece.Palette.Bot = d.Palette.Bot
		piece.Palette.Text = d.Palette.Text
		encoded, err := xml.Marshal(piece)
		if err != nil {
			return err
		}
		name := "data.xml"
		if i > 0 {
			name = "data-" + strconv.Itoa(i+1) + ".xml"
		}
		entries = append(entries, parcel.Entry{Name: name, Data: append([]byte(xml.Header), encoded...)})
	}
	return parcel.Write(w, entries, e.Now)
}

func writtenDetail(p text.Printer, d dossier.Dossier) []writtenData {
	pools := writtenData{Name: p.Say(text.M("paper.pools"))}
	params := writtenData{Name: p.Say(text.M("paper.characteristics"))}
	for _, g := range d.Gauges {
		pools.Children = append(
			pools.Children,
			writtenData{Name: g.Key, Type: "numberResource", Current: strconv.Itoa(g.Now), Text: strconv.Itoa(g.Max)},
		)
	}
	for _, param := range d.Params() {
		params.Children = append(params.Children, writtenData{Name: param.Label, Text: param.Value})
	}
	notes := p.Say(text.M("character.notes"))
	groups := []writtenData{
		pools,
		params,
		{Name: notes, Children: []writtenData{{Name: notes, Type: "note", Text: d.Notes}}},
	}
	return slices.DeleteFunc(groups, func(group writtenData) bool { return len(group.Children) == 0 })
}
