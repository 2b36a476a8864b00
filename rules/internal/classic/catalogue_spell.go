package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// spellList is the magic-user's or the cleric's list of spells.
type spellList string

const (
	magicUserSpells spellList = "magic"
	clericSpells    spellList = "cleric"
	// otherSpells are what only monsters and magic items do. Nobody prepares them.
	otherSpells spellList = "other"
)

func spellListOptions() []domain.Option {
	return rulekit.LabelledOptions(messages, "school.", magicUserSpells, clericSpells, otherSpells)
}

// spellKind says what the program does when a spell is cast.
type spellKind string

const (
	// spellTimed lifts and gives the conditions that the spell names, and keeps its time.
	spellTimed    spellKind = "lasts"
	spellLight    spellKind = "shines"
	spellCure     spellKind = "cures"
	spellMissiles spellKind = "darts"
	spellBurst    spellKind = "bursts"
	spellBolt     spellKind = "strikes"
	spellSleep    spellKind = "lulls"
	spellHold     spellKind = "holds"
	spellCharm    spellKind = "charms"
	spellBless    spellKind = "blesses"
	spellHarm     spellKind = "harms"
	spellBreath   spellKind = "breathes"
	spellSlay     spellKind = "slays"
	spellBanish   spellKind = "banishes"
	spellDispel   spellKind = "dispels"
	spellRaise    spellKind = "raises"
	spellPurge    spellKind = "purges"
	spellRestore  spellKind = "restores"
)

var allSpellKinds = []spellKind{
	spellTimed, spellLight, spellCure, spellMissiles, spellBurst,
	spellBolt, spellSleep, spellHold, spellCharm, spellBless,
	spellHarm, spellBreath, spellSlay, spellBanish, spellDispel, spellRaise, spellPurge, spellRestore,
}

// spellAim says what a spell is cast on.
type spellAim string

const (
	aimUsual spellAim = "usual"
	aimSelf  spellAim = "self"
	// An area that is aimed at friends spares the foes in it. One aimed at foes spares nobody.
	aimFriend spellAim = "friend"
	aimFoe    spellAim = "foe"
	aimAnyone spellAim = "anyone"
	// aimPlace is for a place or a thing. Its time is kept on the caster.
	aimPlace spellAim = "place"
)

// areaShape is the shape of a spell's area.
type areaShape string

const (
	shapeCircle areaShape = "circle"
	shapeCube   areaShape = "cube"
	shapeLine   areaShape = "line"
	shapeCone   areaShape = "cone"
	// shapeWall is a line across the caster's view.
	shapeWall areaShape = "wall"
)

// spellLimit says who alone can be affected by a spell.
type spellLimit string

const (
	noLimit      spellLimit = "anyone"
	onlyPersons  spellLimit = "persons"
	onlyLiving   spellLimit = "living"
	onlyUnliving spellLimit = "unliving"
	onlyMages    spellLimit = "mages"
)

type spell struct {
	rulekit.Entry
	List  spellList `json:"school" toml:"school"`
	Level int       `json:"level"`
	// Kind may be empty, which means spellTimed.
	Kind spellKind `json:"working,omitempty" toml:"working"`
	// Range is in feet, and 0 for the caster alone.
	Range int `json:"range,omitempty"`
	// Aim may be empty, which means the usual one for its Kind and Range.
	Aim spellAim `json:"aim,omitempty"`
	// Size is a circle's radius, half a cube's side, or the length of any other Shape, in
	// feet. Width is that of a cone's far end.
	Size  int       `json:"size,omitempty"`
	Shape areaShape `json:"shape,omitempty"`
	Width int       `json:"width,omitempty"`
	// Dice are what it heals or deals, the hit dice that it affects, or what it adds to damage.
	Dice dice.Expr `json:"dice,omitzero"`
	// It lasts so many Turns and FlatRounds, and RoundsPerLevel more for each magic level.
	Turns          dice.Expr `json:"turns,omitzero"`
	RoundsPerLevel int       `json:"rounds,omitempty" toml:"rounds"`
	// AC, if not 0, is the armour class that it gives.
	AC     int        `json:"ac,omitempty"`
	Powers power.List `json:"powers,omitempty"`

	FlatRounds int `json:"flat_rounds,omitempty" toml:"flat_rounds"`
	// Lasting is set if it has no set time, and stays until it is ended.
	Lasting bool `json:"lasting,omitempty"`
	// Save is the key of the save against it. If it is empty, that is the usual one for its Kind.
	Save      string `json:"save,omitempty"`
	SaveBonus int    `json:"save_bonus,omitempty" toml:"save_bonus"`
	// It affects at most Count creatures, of up to UpToHD hit dice. Each is zero for no limit.
	Count  dice.Expr  `json:"count,omitzero"`
	UpToHD int        `json:"up_to_hd,omitempty" toml:"up_to_hd"`
	Only   spellLimit `json:"only,omitempty"`
	// Condition is given to its targets, and Lifts is taken from them.
	Condition conditionID `json:"condition,omitempty"`
	Lifts     conditionID `json:"lifts,omitempty"`
	// Grants are powers that its targets have for as long as it lasts.
	Grants power.List `json:"grants,omitempty"`
	// Reverses is the id of the spell that this is the reverse of.
	Reverses string `json:"reverses,omitempty"`
	// Note says what is left to the GM.
	Note text.Name `json:"note,omitzero"`
}

func (s spell) kind() spellKind { return cmp.Or(s.Kind, spellTimed) }

func (s spell) hasArea() bool {
	return s.Size > 0 || s.Kind == spellBurst || s.Kind == spellBolt || s.Kind == spellSleep || s.Kind == spellBless
}

func (s spell) shape() areaShape {
	if s.Kind == spellBolt {
		return shapeLine
	}
	return cmp.Or(s.Shape, shapeCircle)
}

func (s spell) aim() spellAim {
	if s.Aim != "" && s.Aim != aimUsual {
		return s.Aim
	}
	if s.Range == 0 && !s.hasArea() {
		return aimSelf
	}
	switch s.kind() {
	case spellCure, spellBless, spellRaise, spellPurge, spellRestore:
		return aimFriend
	case spellDispel:
		return aimAnyone
	case spellTimed, spellLight:
		return s.timedAim()
	default:
		return aimFoe
	}
}

func (s spell) timedAim() spellAim {
	switch {
	case s.Powers != "":
		return aimAnyone
	case s.Range > 0 && s.Range <= feetPerSquare:
		return aimFriend
	default:
		return aimPlace
	}
}

// needsTarget reports whether the GM picks someone to cast it on.
func (s spell) needsTarget() bool { return s.aim() != aimSelf && s.aim() != aimPlace }

// save returns the saving throw against the spell, and false if there is none.
func (s spell) save() (save, bool) {
	if at := slices.IndexFunc(allSaves, func(listed save) bool { return listed.key() == s.Save }); at >= 0 {
		return allSaves[at], true
	}
	switch s.Kind {
	case spellBreath:
		return saveBreath, true
	case spellBurst, spellBolt, spellHold, spellCharm:
		return saveSpell, true
	default:
		return saveSpell, false
	}
}

// inflicts returns the condition that the spell gives, or "".
func (s spell) inflicts() conditionID {
	switch s.Kind {
	case spellHold:
		return paralysed
	case spellCharm:
		return charmed
	case spellSleep:
		return asleep
	default:
		return s.Condition
	}
}

// reverseOf returns the reversed form of the spell with an id, if it has one.
func (b *rulebook) reverseOf(id string) (spell, bool) {
	at := slices.IndexFunc(b.Spells, func(s spell) bool { return s.Reverses == id })
	if at < 0 || id == "" {
		return spell{}, false
	}
	return b.Spells[at], true
}

// summaryMsg gives a spell's range, area and note in a few words.
func (s spell) summaryMsg() text.Msg {
	var reach, area text.Msg
	if s.Range > feetPerSquare {
		reach = msg("note.spell-range", s.Range)
	} else if s.Range > 0 {
		reach = msg("note.by-touch")
	}
	if s.shape() == shapeCube {
		area = msg("area.cube", 2*s.Size)
	} else if s.Size > 0 {
		area = msg("area."+string(s.shape()), s.Size)
	}
	return text.Dots(reach, area, rulekit.MsgIf(!s.Dice.IsZero(), text.Of(s.Dice)), s.Note.Msg())
}

func newSpell(entry rulekit.Entry) spell {
	return spell{Entry: entry, List: magicUserSpells, Level: 1, Kind: spellTimed}
}

func (b *rulebook) spellForm(s *spell) rulekit.Form {
	kindOptions := rulekit.LabelledOptions(messages, "working.", allSpellKinds...)
	kind := rulekit.ChoiceField(messages, "working", &s.Kind, kindOptions)
	kind.Value = string(s.kind())
	form := rulekit.Form{
		rulekit.NameField(&s.Name),
		rulekit.ChoiceField(messages, "school", &s.List, spellListOptions()),
		messages.Number("level", &s.Level, 1, 9),
		kind,
		messages.Number("range", &s.Range, 0, rulekit.MaxNumber),
		messages.Number("area", &s.Size, 0, 200),
		formulaField("dice", &s.Dice),
		formulaField("turns", &s.Turns),
		messages.Number("rounds-a-level", &s.RoundsPerLevel, 0, rulekit.MaxNumber),
		messages.Number("ac", &s.AC, bestAC, worstAC),
		power.Field(&s.Powers, b.Powers),
	}
	return slices.Concat(form, spellTargetFields(s), b.spellEffectFields(s))
}

// choiceWithDefault is a field for a value whose first option is stored as nothing at first.
func choiceWithDefault[T ~string](key string, at *T, values ...T) rulekit.FormField {
	field := rulekit.ChoiceField(messages, key, at, rulekit.LabelledOptions(messages, key+".", values...))
	field.Value = string(cmp.Or(*at, values[0]))
	return field
}

// orNone returns some options after one for nothing.
func orNone(options []domain.Option) []domain.Option {
	return append([]domain.Option{{Label: msg("touch.none")}}, options...)
}

func spellTargetFields(s *spell) rulekit.Form {
	var saves []domain.Option
	for _, listed := range allSaves {
		saves = append(saves, domain.Option{ID: listed.key(), Label: listed.label()})
	}
	return rulekit.Form{
		choiceWithDefault("aim", &s.Aim, aimUsual, aimSelf, aimFriend, aimFoe, aimAnyone, aimPlace),
		choiceWithDefault("shape", &s.Shape, shapeCircle, shapeCube, shapeLine, shapeCone, shapeWall),
		messages.Number("cone-width", &s.Width, 0, 200),
		choiceWithDefault("only", &s.Only, noLimit, onlyPersons, onlyLiving, onlyUnliving, onlyMages),
		messages.OptionalFormula("most-targets", &s.Count),
		messages.Number("up-to-hd", &s.UpToHD, 0, maxHitDice),
		rulekit.ChoiceField(messages, "spell-save", &s.Save, orNone(saves)),
		messages.Number("save-bonus", &s.SaveBonus, -20, 20),
	}
}

func (b *rulebook) spellEffectFields(s *spell) rulekit.Form {
	conditions := conditionChoice("").Options()
	liftable := slices.Clone(conditions)
	for _, other := range b.Spells {
		if other.Lasting {
			liftable = append(liftable, domain.Option{ID: string(spellCondition(other.ID)), Label: other.Name.Msg()})
		}
	}
	storeGrants := func(ids []string) { s.Grants = power.NewList(ids...) }
	return rulekit.Form{
		rulekit.ChoiceField(messages, "gives", &s.Condition, orNone(conditions)),
		rulekit.ChoiceField(messages, "lifts", &s.Lifts, orNone(liftable)),
		messages.ListOf("grants", s.Grants.IDs(), rulekit.OptionsOf(b.Powers), storeGrants),
		messages.Number("flat-rounds", &s.FlatRounds, 0, rulekit.MaxNumber),
		messages.Switch("lasting", &s.Lasting),
		rulekit.ChoiceField(messages, "reverses", &s.Reverses, orNone(rulekit.OptionsOf(b.Spells))),
		messages.Name("spell-note", &s.Note),
	}
}
