package data

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/picture"
	"takuban/domain/text"
)

// formatsWithPortraits are the formats that hold the portraits of their characters.
var formatsWithPortraits = []desk.Format{desk.Sheets, desk.Cards, desk.Udonarium, desk.Takuban}

// withUsablePortraits returns the export's world without the portraits that the file
// has no place for, or that are damaged or missing. It warns of each of the latter.
func withUsablePortraits(e desk.Export) *domain.World {
	isWholeCampaign := e.Format == desk.Takuban && len(e.Who) == 0
	if isWholeCampaign || !e.Format.Personal() {
		return e.World
	}

	wantsPortraits := slices.Contains(formatsWithPortraits, e.Format)
	isSound := map[string]bool{}
	edited := map[domain.ID]*domain.Character{}
	for _, c := range e.Characters() {
		if c.Portrait == "" {
			continue
		}
		if wantsPortraits {
			if isSound[c.Portrait] || canDecode(e.Store, c.Portrait) {
				isSound[c.Portrait] = true
				continue
			}
			e.Warn(text.M("picture.damaged-of", c.Title()))
		}
		faceless := *c
		faceless.Portrait = ""
		edited[c.ID] = &faceless
	}
	return e.World.With(domain.Edits{Characters: edited})
}

func canDecode(store desk.Store, hash string) bool {
	file, err := store.Image(hash)
	if err == nil {
		_, err = picture.Decode(file)
	}
	return err == nil
}
