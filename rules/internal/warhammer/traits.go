package warhammer

import (
	_ "embed" // for the traits
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// traitID names one of the creature traits. Sheets store it.
type traitID string

// The traits that a sheet keeps as its weapons, its natural armour or its size.
const (
	traitArmour    traitID = "armour"
	traitBite      traitID = "bite"
	traitHorns     traitID = "horns"
	traitRanged    traitID = "ranged"
	traitSize      traitID = "size"
	traitTail      traitID = "tail"
	traitTentacles traitID = "tentacles"
	traitTongue    traitID = "tongue"
	traitWeapon    traitID = "weapon"
)

// The other traits that rules name.
const (
	traitAfraid             traitID = "afraid"
	traitAmphibious         traitID = "amphibious"
	traitAnimosity          traitID = "animosity"
	traitArboreal           traitID = "arboreal"
	traitBelligerent        traitID = "belligerent"
	traitBestial            traitID = "bestial"
	traitBounce             traitID = "bounce"
	traitBreath             traitID = "breath"
	traitChampion           traitID = "champion"
	traitChillGrasp         traitID = "chill-grasp"
	traitColdBlooded        traitID = "cold-blooded"
	traitConstrictor        traitID = "constrictor"
	traitConstruct          traitID = "construct"
	traitCorrosiveBlood     traitID = "corrosive-blood"
	traitCorruption         traitID = "corruption"
	traitDaemonic           traitID = "daemonic"
	traitDieHard            traitID = "die-hard"
	traitDisease            traitID = "disease"
	traitDistracting        traitID = "distracting"
	traitFear               traitID = "fear"
	traitFlight             traitID = "flight"
	traitFrenzy             traitID = "frenzy"
	traitFury               traitID = "fury"
	traitGhostlyHowl        traitID = "ghostly-howl"
	traitHardy              traitID = "hardy"
	traitHatred             traitID = "hatred"
	traitHungry             traitID = "hungry"
	traitImmunity           traitID = "immunity"
	traitImmuneToPsychology traitID = "immunity-to-psychology"
	traitInfected           traitID = "infected"
	traitInfestation        traitID = "infestation"
	traitMagicResistance    traitID = "magic-resistance"
	traitPainless           traitID = "painless"
	traitPetrifyingGaze     traitID = "petrifying-gaze"
	traitPrejudice          traitID = "prejudice"
	traitRear               traitID = "rear"
	traitRegenerate         traitID = "regenerate"
	traitSkittish           traitID = "skittish"
	traitStealthy           traitID = "stealthy"
	traitStride             traitID = "stride"
	traitStupid             traitID = "stupid"
	traitSwarm              traitID = "swarm"
	traitTerritorial        traitID = "territorial"
	traitTerror             traitID = "terror"
	traitTracker            traitID = "tracker"
	traitTrained            traitID = "trained"
	traitUndead             traitID = "undead"
	traitUnstable           traitID = "unstable"
	traitVampiric           traitID = "vampiric"
	traitVenom              traitID = "venom"
	traitVomit              traitID = "vomit"
	traitWallcrawler        traitID = "wallcrawler"
	traitWard               traitID = "ward"
	traitWeb                traitID = "web"
)

// ratingStyle is how a trait's number is printed. It is empty for a trait with none.
type ratingStyle string

const (
	// asDamage is "+9", asNumber "2", and asTarget "8+".
	asDamage ratingStyle = "damage"
	asNumber ratingStyle = "number"
	asTarget ratingStyle = "target"
)

// listedTrait is a trait as the game defines it. A campaign cannot change these.
type listedTrait struct {
	rulekit.Entry
	// Also are its other names.
	Also  []string
	Rated ratingStyle
	// Usual is the rating of one that is written with none. If it is 0, one must be written.
	Usual int
	// Profile is added to characteristics, and under keyMovement to Movement.
	Profile tally
	// Powers are those of the catalogue that it gives.
	Powers power.List
	// Does says what it does.
	Does text.Name
}

func (t listedTrait) names() []string { return append([]string{t.Name.EN, t.Name.JA}, t.Also...) }

// traitKind is a word that a trait may have in brackets.
type traitKind struct {
	rulekit.Entry
	Also []string
	// Members are words in the names of those who belong to a group, such as the Greenskins.
	Members []string
	// Difficulty is that of a Venom.
	Difficulty int
	// Damage is the kind of a Breath or an Immunity.
	Damage power.Kinds
}

//go:embed traits.toml
var traitsFile string

// traitLists are the game's traits, and the words in their brackets.
type traitLists struct {
	Traits     domain.Catalogue[listedTrait]
	TraitKinds domain.Catalogue[traitKind]
}

var builtInTraits = sync.OnceValue(func() traitLists {
	var lists traitLists
	if _, err := toml.Decode(traitsFile, &lists); err != nil {
		panic(err) // Any test of the game would show this.
	}
	return lists
})

// listed returns the trait's definition. That of an unknown id is only a name.
func (id traitID) listed() *listedTrait {
	if listed := findByID(builtInTraits().Traits, string(id)); listed != nil {
		return listed
	}
	return &listedTrait{Entry: rulekit.Entry{ID: string(id), Name: text.Name{EN: string(id)}}}
}

func (id traitID) name() text.Msg { return id.listed().Name.Msg() }

func (id traitID) term(amount int, rule domain.RuleID) domain.Term {
	return domain.Term{Amount: amount, Label: id.name(), Rule: rule}
}

// isBodyAttack reports whether the trait is a weapon that also makes free attacks.
func (id traitID) isBodyAttack() bool {
	return id == traitBite || id == traitHorns || id == traitTail || id == traitTentacles || id == traitTongue
}

// trait is one that a character has.
type trait struct {
	ID     traitID `json:"id"`
	Rating int     `json:"rating,omitempty"`
	// Kind is what is in its brackets, and Kinds are the ids of the words there that rules know.
	Kind  text.Name `json:"kind,omitzero"`
	Kinds idList    `json:"kinds,omitempty"`
	// Stats and Move are what it adds to the profile. They and Powers are its definition's.
	Stats  statArray  `json:"stats,omitzero"`
	Move   int        `json:"move,omitempty"`
	Powers power.List `json:"powers,omitempty"`
}

// title is the trait as the book prints it, such as "Breath +10 (Fire)".
func (t trait) title() text.Name {
	listed := t.ID.listed()
	title := listed.Name
	rating := strconv.Itoa(t.Rating)
	switch listed.Rated {
	case asDamage:
		rating = "+" + rating
	case asTarget:
		rating += "+"
	case asNumber:
	}
	if listed.Rated != "" {
		title = text.Name{EN: title.EN + " " + rating, JA: title.JA + rating}
	}
	return t.withBrackets(title)
}

func (t trait) titleWithoutRating() text.Name { return t.withBrackets(t.ID.listed().Name) }

func (t trait) withBrackets(title text.Name) text.Name {
	if t.Kind.EN == "" {
		return title
	}
	return text.Name{EN: title.EN + " (" + t.Kind.EN + ")", JA: title.JA + "（" + t.Kind.In(text.Japanese) + "）"}
}

// withKind returns the trait with what is written in its brackets. The words that rules
// know are put in both languages.
func (t trait) withKind(written string) trait {
	var english, japanese []string
	for _, word := range rulekit.SplitList(written) {
		name := text.Name{EN: word, JA: word}
		// A difficulty may be followed by its number.
		bare := strings.TrimRight(text.Narrow(word), " +-0123456789")
		isMeant := func(kind *traitKind) bool {
			return isNamed(bare, kind.Name.EN, kind.Name.JA) || isNamed(bare, kind.Also...)
		}
		if kind := rulekit.Find(builtInTraits().TraitKinds, isMeant); kind != nil {
			name = kind.Name
			t.Kinds = t.Kinds.with(kind.ID)
		}
		english = append(english, name.EN)
		japanese = append(japanese, name.JA)
	}
	t.Kind = text.Name{EN: strings.Join(english, ", "), JA: strings.Join(japanese, "、")}
	return t
}

// firstKind returns the first known word in the trait's brackets, or the zero kind.
func (t trait) firstKind() traitKind {
	id, _, _ := strings.Cut(string(t.Kinds), " ")
	kind, _ := builtInTraits().TraitKinds.Find(id)
	return kind
}

// trait points at the first of the character's traits with that id, or is nil.
func (s *sheet) trait(id traitID) *trait {
	for i := range s.Traits {
		if s.Traits[i].ID == id {
			return &s.Traits[i]
		}
	}
	return s.lentTrait(id)
}

func (s *sheet) hasTrait(id traitID) bool { return s.trait(id) != nil }

// traitRating is 0 for a trait that the character lacks.
func (s *sheet) traitRating(id traitID) int {
	if t := s.trait(id); t != nil {
		return t.Rating
	}
	return 0
}

// The kinds of training that rules name.
const (
	trainedBroken = "broken"
	trainedGuard  = "guard"
	trainedMagic  = "magic"
	trainedWar    = "war"
)

func (s *sheet) isTrained(kind string) bool {
	for i := range s.Traits {
		if s.Traits[i].ID == traitTrained && s.Traits[i].Kinds.has(kind) {
			return true
		}
	}
	return false
}

func (s *sheet) isBestial() bool { return s.hasTrait(traitBestial) && !s.isTrained(trainedBroken) }

func (s *sheet) isLiving() bool {
	return !s.hasTrait(traitUndead) && !s.hasTrait(traitConstruct) && !s.hasTrait(traitDaemonic)
}

// withTraitProfile appends what traits add to a characteristic, or to Movement.
func (s *sheet) withTraitProfile(terms domain.Terms, key string) domain.Terms {
	if len(s.Traits) == 0 {
		return terms
	}
	at := slices.Index(statKeys[:], key)
	for i := range s.Traits {
		t := &s.Traits[i]
		amount := t.Move
		if at >= 0 {
			amount = t.Stats[at]
		}
		if amount != 0 {
			terms = append(terms, t.ID.term(amount, ruleTraits))
		}
	}
	return terms
}

// traitPowers lists the powers that the character's traits give.
func (s *sheet) traitPowers() power.List {
	var all power.List
	for i := range s.Traits {
		switch more := s.Traits[i].Powers; {
		case all == "":
			all = more
		case more != "":
			all += " " + more
		}
	}
	return all
}

// traitSkills say which traits add a characteristic's bonus to the SL of which skills.
var traitSkills = []struct {
	trait  traitID
	skills idList
	bonus  stat
}{
	{traitStealthy, "stealth", statAg},
	{traitArboreal, "climb stealth/rural", statAg},
	{traitAmphibious, "swim", statAg},
	{traitTracker, "track", statI},
}

// traitSL returns the SL that p's traits add to any check of a skill.
func (p person) traitSL(s skill) domain.Terms {
	if len(p.Traits) == 0 {
		return nil
	}
	var terms domain.Terms
	for _, row := range traitSkills {
		if p.hasTrait(row.trait) && (row.skills.has(s.ID) || row.skills.has(s.group())) {
			terms = append(terms, row.trait.term(p.bonus(row.bonus), ruleTraits))
		}
	}
	return terms
}

// inColdBlood returns the result with its roll reversed, if it is one that a Cold Blooded
// creature can turn into a success in that way.
func (r checkResult) inColdBlood() checkResult {
	if !r.isColdBlooded || r.succeeded() {
		return r
	}
	reversed := r.repeatRequest().resultOfRoll(swapDigits(r.Roll))
	if !reversed.succeeded() {
		return r
	}
	return reversed.withExtraSL(traitColdBlooded.term(0, ruleTraits))
}

// isTrainedByTrait reports whether a trait lets p use an advanced skill with no advance.
func (p person) isTrainedByTrait(s skill) bool { return len(p.traitSL(s)) > 0 || p.castsByTrait(s.ID) }

// adjustingTraitDamage makes a change to p. The printed damage of p's melee traits, which
// has the Strength Bonus in it, follows any change to that.
func (p person) adjustingTraitDamage(change func()) {
	before := p.baseBonus(statS)
	change()
	for i := range p.Weapons {
		if w := &p.Weapons[i]; w.Trait != "" && w.Flat && !w.isRanged() {
			w.Damage = max(w.Damage+p.baseBonus(statS)-before, 0)
		}
	}
}
