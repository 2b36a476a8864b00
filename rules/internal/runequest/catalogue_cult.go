package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// cult is what a god's worshippers are taught, and what each rank asks of them.
type cult struct {
	rulekit.Entry
	// Skills are those that a would-be initiate is tested in.
	Skills []string `json:"skills,omitempty"`
	// SpiritSpells and DivineSpells are those that it teaches. With none listed, it teaches any.
	SpiritSpells []string `json:"spirit,omitempty" toml:"spirit"`
	DivineSpells []string `json:"spells,omitempty" toml:"spells"`
	Notes        string   `json:"notes,omitempty"`

	// Initiate, Priest and Lord are the skills that those ranks need.
	Initiate      map[string]int `json:"initiate,omitempty"`
	InitiateNotes string         `json:"initiateNotes,omitempty"`

	Priest map[string]int `json:"priest,omitempty"`
	// Divine and Ritual are a priest's points of divine magic and ritual skill.
	Divine      int       `json:"divine"`
	Ritual      int       `json:"ritual"`
	PriestPOW   int       `json:"priestPow,omitempty"`
	PriestTitle text.Name `json:"priestTitle,omitzero"`
	PriestNotes string    `json:"priestNotes,omitempty"`

	Lord map[string]int `json:"lord,omitempty"`
	// A rune lord also needs masterySkill in LordChooses of the LordChoices.
	LordChoices []string `json:"lordChoices,omitempty"`
	LordChooses int      `json:"lordChooses,omitempty"`
	LordPOW     int      `json:"lordPow,omitempty"`
	// LordsPray is set if its rune lords regain divine spells as priests do.
	LordsPray bool      `json:"lordsPray"`
	LordTitle text.Name `json:"lordTitle,omitzero"`
	LordNotes string    `json:"lordNotes,omitempty"`
}

// title returns what the cult calls a rank. It is zero for none.
func (c cult) title(rank cultRank) text.Msg {
	switch {
	case rank == "":
		return text.Msg{}
	case rank == priest && c.PriestTitle != (text.Name{}):
		return c.PriestTitle.Msg()
	case rank == runeLord && c.LordTitle != (text.Name{}):
		return c.LordTitle.Msg()
	}
	return msg("standing." + string(rank))
}

func (c cult) teaches(s spell) bool {
	listed := c.SpiritSpells
	if s.Divine {
		listed = c.DivineSpells
	}
	return len(listed) == 0 || slices.Contains(listed, s.ID)
}

func newCult(e rulekit.Entry) cult { return cult{Entry: e, Divine: 10, Ritual: 50, LordsPray: true} }

func (r *ruleset) cultForm(c *cult) rulekit.Form {
	skills := rulekit.OptionsOf(r.Skills)
	isDivine := func(s spell) bool { return s.Divine }
	spirit := messages.List(
		"spirit-spells",
		&c.SpiritSpells,
		rulekit.OptionsOf(rulekit.Filter(r.Spells, spell.isSpiritMagic)),
	)
	divine := messages.List("divine-spells", &c.DivineSpells, rulekit.OptionsOf(rulekit.Filter(r.Spells, isDivine)))
	divine.Adds = []domain.NewEntry{{Catalogue: listSpells, Inputs: map[string]string{"divine": domain.On}}}

	general := rulekit.Form{
		rulekit.NameField(&c.Name),
		messages.List("cult-skills", &c.Skills, skills).OrNew(listSkills),
		spirit.OrNew(listSpells),
		divine,
		messages.Paragraph("cult-notes", &c.Notes),
	}
	initiates := aboutRank(initiate,
		r.skillsField("initiate", &c.Initiate),
		messages.Paragraph("initiate-notes", &c.InitiateNotes),
	)
	priests := aboutRank(priest,
		r.skillsField("priest", &c.Priest),
		numberField("divine-points", &c.Divine),
		numberField("ritual", &c.Ritual),
		numberField("priest-pow", &c.PriestPOW),
		messages.Name("priest-title", &c.PriestTitle),
		messages.Paragraph("priest-notes", &c.PriestNotes),
	)
	lords := aboutRank(runeLord,
		r.skillsField("lord", &c.Lord),
		messages.List("lord-choices", &c.LordChoices, skills).OrNew(listSkills),
		messages.Number("lord-chooses", &c.LordChooses, 0, 99),
		numberField("lord-pow", &c.LordPOW),
		messages.Switch("lords-pray", &c.LordsPray),
		messages.Name("lord-title", &c.LordTitle),
		messages.Paragraph("lord-notes", &c.LordNotes),
	)
	return slices.Concat(general, initiates, priests, lords)
}

// aboutRank puts some fields under a rank's heading.
func aboutRank(rank cultRank, fields ...rulekit.FormField) rulekit.Form {
	for i := range fields {
		fields[i].Section = msg("standing." + string(rank))
	}
	return fields
}
