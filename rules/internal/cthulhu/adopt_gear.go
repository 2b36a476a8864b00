package cthulhu

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (a *adoption) adoptGear(g domain.DraftGear) {
	points, err := text.NumberIn(g.Rating, 1, rulekit.MaxNumber)
	switch {
	case g.Kind == domain.WeaponGear:
		a.adoptWeapon(g)
	case g.Kind == domain.ArmourGear && err == nil:
		a.wear(armour{Entry: ownEntry(g.Name), Points: points})
	default:
		count, err := text.NumberIn(g.Count, 0, rulekit.MaxNumber)
		if err != nil {
			count, g.Note = 1, strings.TrimSpace(g.Count+g.Rating+" "+g.Note)
		}
		a.keep(g.Name, count, g.Note)
	}
}

func ownEntry(name string) rulekit.Entry { return customSkill(name).Entry }

func (a *adoption) keep(name string, count int, note string) {
	a.Items = append(a.Items, item{Key: a.nextKey(), Name: name, Count: count, Note: note})
}

// gunSkills tell a gun that the catalogue lacks by its name. The first to fit counts.
var gunSkills = []struct {
	skill string
	name  *regexp.Regexp
}{
	{"shotgun", regexp.MustCompile(`(?i)shotgun|gauge|ショットガン|散弾銃|ゲージ`)},
	{"submachine-gun", regexp.MustCompile(`(?i)sub-?machine|\bSMG\b|サブマシンガン|短機関銃`)},
	{"machine-gun", regexp.MustCompile(`(?i)machine ?gun|マシンガン|機関銃`)},
	{"rifle", regexp.MustCompile(`(?i)rifle|carbine|ライフル|カービン|小銃|猟銃`)},
	{
		skillHandgun,
		regexp.MustCompile(`(?i)revolver|automatic|pistol|handgun|derringer|^\.\d\d|拳銃|リボルバー|オートマチック|ピストル|口径`),
	},
}

// pattern is the catalogue's weapon of that name, or else one made up for it.
func (a *adoption) pattern(g domain.DraftGear) (w weapon, listed bool) {
	for _, w := range a.book.Weapons {
		names := []string{w.Name.EN, w.Name.JA}
		if w.Kind == kindUnarmed || w.Kind == kindNatural {
			names = a.skillNames(a.knownSkill(w.Skill))
		}
		if text.Match(g.Name, names...) == text.Exact {
			return w, true
		}
	}
	w = weapon{Entry: ownEntry(g.Name), Kind: kindMelee}
	if a.Beast {
		w.Kind = kindNatural
	}
	for _, gun := range gunSkills {
		if gun.name.MatchString(text.Narrow(g.Name)) {
			w.Kind = kindGun
			w.Skill = gun.skill
			w.Impales = gun.skill != "shotgun"
			w.LongGun = gun.skill != skillHandgun
			return w, false
		}
	}
	if s, ok := a.exactSkill(g.Name); ok {
		w.Skill = s.key()
	}
	if strings.Trim(text.Narrow(g.Ammunition), "-0") != "" {
		w.Kind = kindGun
	}
	return w, false
}

var (
	// namedBonus is how sheets write that the damage bonus is added.
	namedBonus   = regexp.MustCompile(`(?i)\+?(?:1[/⁄]2)?(?:\{DB\}|DB|ダメージ・?ボーナス)(?:/2)?$`)
	firstFigure  = regexp.MustCompile(`^\d+`)
	inYards      = regexp.MustCompile(`(?i)yd|yard|ヤード`)
	everyTwoTurn = regexp.MustCompile(`^1/[2-9]`)
)

// bareDamage takes the damage bonus out of what was written, since the rules add it.
func (a *adoption) bareDamage(written string) (damage dice.Expr, withBonus bool, err error) {
	written = strings.ToUpper(strings.Join(strings.Fields(text.Narrow(written)), ""))
	bare := namedBonus.ReplaceAllString(written, "")
	if bare == written && !a.damageBonus().IsZero() {
		bare = strings.TrimSuffix(written, signed(a.damageBonus()))
	}
	// A shotgun's damage falls with range; the first is the nearest.
	nearest, _, _ := strings.Cut(bare, "/")
	damage, err = dice.Parse(nearest)
	return damage, bare != written, err
}

func (a *adoption) adoptWeapon(g domain.DraftGear) {
	w, listed := a.pattern(g)
	if w.Kind == kindGun && g.Damage != "" {
		g.Damage += "+DB" // so that no die of a gun's is taken for the bonus
	}
	damage, withBonus, err := a.bareDamage(g.Damage)
	switch {
	case err != nil && !listed:
		a.keep(g.Name, 1, rulekit.OneLine(strings.TrimSuffix(g.Damage, "+DB")+" "+g.Note))
		a.warn("no-damage", g.Name)
		if g.Chance != "" {
			a.adoptCheck(domain.Labelled{Label: g.Name, Value: g.Chance})
		}
		return
	case err == nil:
		// A stat block prints all of the damage, and a player's sheet only the weapon's.
		w.NoBonus = w.NoBonus ||
			a.Role != domain.PlayerCharacter && !withBonus && !a.damageBonus().IsZero() && w.Kind != kindGun
		if damage.String() != w.Damage.String() && w.Kind == kindUnarmed {
			w.Kind = kindNatural
		}
		w.Damage = damage
	}
	for at, written := range map[*int]string{&w.Range: g.Range, &w.Shots: g.Attacks, &w.Capacity: g.Ammunition, &w.Durability: g.Durability, &w.Malfunction: g.Malfunction} {
		if n, err := text.NumberIn(firstFigure.FindString(text.Narrow(written)), 1, 999); err == nil {
			*at = n
		}
	}
	w.Slow = w.Slow || everyTwoTurn.MatchString(text.Narrow(g.Attacks))
	if inYards.MatchString(g.Range) {
		w.Range = max(w.Range*9/10, 1)
	}
	a.trainWith(&w, g)
	if w.Kind == kindUnarmed && a.Beast {
		w.Kind = kindNatural
	}
	if w.Kind != kindUnarmed {
		a.equip(w)
	}
	if g.Note != "" {
		a.keep(g.Name, 1, g.Note)
	}
}

// trainWith gives a weapon its skill. One whose chance differs from a skill that
// was given already gets a skill of its own.
func (a *adoption) trainWith(w *weapon, g domain.DraftGear) {
	chance, given := 0, false
	if strings.Trim(text.Narrow(g.Chance), "-") != "" {
		chance, given = a.number(domain.Labelled{Label: g.Name, Value: g.Chance})
	}
	s := a.knownSkill(w.Skill)
	if w.Skill == "" || given && slices.Contains(a.stated, s.key()) && a.chance(s).Total() != chance {
		s = customSkill(g.Name)
		s.Group = groupWeapon
		a.learn(s)
		if !given {
			a.warn("no-chance", g.Name)
		}
	}
	w.Skill = s.key()
	if given {
		a.stated = append(a.stated, s.key())
		a.setSkill(s, chance)
	}
}

// plainDamage labels a palette's lines for bare hands, which every sheet has.
var plainDamage = regexp.MustCompile(`(?i)^(ダメージ(判定|ロール)?|damage|素手|)$`)

// damageSuffix follows a weapon's name in a palette.
var damageSuffix = regexp.MustCompile(`(?i)[ :]*\(?(ダメージ(判定|ロール)?|damage)\)?$`)

// adoptRoll takes a damage line that names a weapon or a skill as a weapon. Any
// other is kept among the items, since no rule could use it.
func (a *adoption) adoptRoll(roll domain.Labelled) {
	label := strings.Trim(text.Narrow(roll.Label), skillBrackets)
	if plainDamage.MatchString(label) {
		return
	}
	g := domain.DraftGear{Name: cmp.Or(damageSuffix.ReplaceAllString(label, ""), label), Damage: roll.Value}
	w, listed := a.pattern(g)
	s := a.knownSkill(w.Skill)
	switch {
	case listed && w.Kind == kindUnarmed, slices.ContainsFunc(a.Arms, func(own arm) bool { return own.ID == w.ID }):
	case listed,
		w.Kind == kindGun,
		w.Skill != "" && (s.Group == groupWeapon || strings.HasPrefix(s.ID, domain.UserPrefix)):
		a.adoptWeapon(g)
	default:
		a.keep(label, 1, roll.Value)
		a.warn("kept-as-item", label, roll.Value)
	}
}
