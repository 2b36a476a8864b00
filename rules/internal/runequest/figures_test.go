package runequest

import (
	"testing"

	"takuban/domain"
	"takuban/domain/dice"
)

func TestDegreesOfAD100(t *testing.T) {
	for _, c := range []struct {
		chance, roll int
		want         domain.Outcome
	}{
		{50, 3, domain.Critical}, {50, 4, domain.Special}, {50, 10, domain.Special}, {50, 11, domain.Success},
		{50, 97, domain.Failure}, {50, 98, domain.Fumble}, {60, 98, domain.Failure}, {60, 99, domain.Fumble},
		{20, 96, domain.Failure}, {20, 97, domain.Fumble}, {7, 2, domain.Success}, {3, 4, domain.Success},
		{3, 95, domain.Failure}, {500, 96, domain.Failure}, {500, 100, domain.Fumble}, {-40, 1, domain.Critical}, {-40, 96, domain.Fumble},
	} {
		if got := outcome(c.roll, c.chance); got != c.want {
			t.Errorf("%d against %d is %s, want %s", c.roll, c.chance, got, c.want)
		}
	}
}

func TestAchievementValues(t *testing.T) {
	for roll, want := range map[int]int{32: 16, 50: 13, 51: 12, 55: 12, 56: 11, 6: 21, 5: 32, 2: 32, 1: 112, 95: 4, 96: -6, 100: -86} {
		if got := achievement(13, roll); got != want {
			t.Errorf("STR 13 with a roll of %d achieves %d, want %d", roll, got, want)
		}
	}
}

func TestDamageBonusesAndTheirHalves(t *testing.T) {
	for sum, want := range map[int][2]string{
		12: {"-1D4", "-1D2"}, 13: {"0", "0"}, 24: {"0", "0"}, 25: {"1D4", "1D2"}, 33: {"1D6", "1D3"}, 40: {"1D6", "1D3"},
		41: {"2D6", "2D3"}, 56: {"2D6", "2D3"}, 57: {"3D6", "3D3"}, 73: {"4D6", "4D3"},
	} {
		if bonus, _ := damageBonus(sum); [2]string{bonus.String(), thrownBonus(bonus).String()} != want {
			t.Errorf("STR + SIZ %d gives %s, thrown %s, want %s", sum, bonus, thrownBonus(bonus), want)
		}
	}
}

func TestCoverGrowsWithSize(t *testing.T) {
	sized := func(size int) person { return person{sheet: &sheet{Stats: map[stat]int{statSIZ: size}}} }
	over := coverage(sized(17), sized(10))
	under := coverage(sized(10), sized(17))
	if over != 17 || under != 6 {
		t.Errorf("SIZ 17 covers %d numbers of SIZ 10, and is covered for %d; want 17 and 6", over, under)
	}
}

func TestAPlusIsFoundAmongAnyDice(t *testing.T) {
	for written, want := range map[string]int{"1D8+1": 1, "2D6+2": 2, "3D6": 0, "1D6+1D6-1D4": 0, "1D6-1": -1} {
		if e, err := dice.Parse(written); err != nil || flatPlus(e) != want {
			t.Errorf("%s has a plus of %d (%v), want %d", written, flatPlus(e), err, want)
		}
	}
}

func TestCataloguesNameOnlyWhatExists(t *testing.T) {
	b := openBook(&domain.Campaign{})
	p := b.nobody()
	skills := func(owner string, listed map[string]int) {
		for id := range listed {
			if _, ok := p.findSkill(id); !ok && id != mainAttack && id != mainParry && id != mainMissile {
				t.Errorf("%s names the skill %s", owner, id)
			}
		}
	}
	for _, c := range append(b.Cultures[:len(b.Cultures):len(b.Cultures)], b.Occupations...) {
		skills(c.ID, c.Skills)
	}
	for _, c := range b.Cults {
		skills(c.ID, c.Priest)
		skills(c.ID, c.Lord)
	}
	for _, w := range b.Weapons {
		skills(w.ID, map[string]int{w.skill(attacking): 0})
	}
	for _, c := range b.Templates {
		skills(c.ID, c.Skills)
		for _, id := range c.Weapons {
			if _, ok := b.Weapons.Find(id); !ok {
				t.Errorf("%s carries %s", c.ID, id)
			}
		}
	}
}
