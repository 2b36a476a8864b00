package classic

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/scenario"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// roomContents are what a scene's text says is in a room, before anyone has been there.
type roomContents struct {
	doors     []doorKind
	monsters  []roomMonsters
	traps     []trap
	treasures []treasureList
}

// roomMonsters are a room's monsters of one kind.
type roomMonsters struct {
	creature
	// count is a number or dice.
	count string
}

// doorKind is what is the matter with a door. A room has at most one of each kind.
type doorKind string

const (
	stuckDoor  doorKind = "stuck"
	lockedDoor doorKind = "locked"
	secretDoor doorKind = "secret"
)

// The patterns for a room's text, which is narrow and in lower case.
var (
	numberedTitle  = prose.Patterns(`^(?:(?:room|area|部屋|エリア) ?)?#?[a-z]?-?\d{1,3}[a-z]?(?:[ .:)、]|$|[^\x00-\x7f])`)
	wanderingTitle = prose.Patterns(`wandering|random encounter|ワンダリング|遭遇表|ランダム`)
	sentenceEnd    = prose.Patterns(`[.!?;] |。`)
	// notThere matches words that say that something is absent, or is only a likeness.
	notThere = prose.Patterns(
		`\b(?:no|not|neither|nor|isn't|without) (?:\w+ ){0,2}?(?:traps?|trapped|secret|locked|stuck)\b(?: or \w+)?|` +
			`\b(?:empty|free|devoid) of (?:\w+,? ){0,4}?traps\b|\bno (?:\w+, ){1,3}(?:\w+ )?(?:or|and) traps\b|` +
			`(?:罠|隠し扉|鍵)[はもが、]*(?:特に)?(?:ない|なし|無い|なく|かかって(?:いない|おらず)|仕掛けられていない)|` +
			`\btrap[- ]?doors?|\b(?:find|remove) traps\b|罠(?:発見|解除)|` +
			`\b(?:statues?|carvings?|paintings?|murals?|body|bodies|corpses?|remains|bones|skulls?) of (?:\w+ ?){1,3}|` +
			`\bdead (?:\w+ ?){1,2}|[\p{Katakana}ー・]+(?:\d+[体匹人])?の(?:石?像|死体|死骸|壁画|骨)`,
	)
	doorWord    = prose.Patterns(`\b(?:doors?|gates?|portcullis)\b|扉|ドア|門`)
	stuckWord   = prose.Patterns(`\b(?:stuck|jammed|swollen|forced)\b|固く|固い|開かない|立て付け|建て付け|つかえ|こじ開け`)
	lockedWord  = prose.Patterns(`\b(?:locked|padlocked)\b|施錠|[鍵錠][がの](?:かか|掛か|下り)|鍵付き`)
	secretWord  = prose.Patterns(`\b(?:secret|concealed|hidden) (?:door|panel|passage)|隠し(?:扉|戸|通路)|シークレット・?ドア`)
	numberWord  = prose.Patterns(`\b(?:` + strings.Join(englishNumbers, "|") + `)\b|[一二三四五六七八九十][体匹人頭]`)
	repeatsWord = prose.Patterns(`(\d+) \((\d+)\)`)
	// statLine has the number and the name that open a line of figures, as in "6 orcs: ac 6".
	statLine = prose.Patterns(`\b(\d+(?:d\d+)? [a-z -]{2,30}?) ?[(:] ?(?:ac|hd)\b`)
	// afterLoneMonster matches what shows that a name with no number is one monster that is there.
	afterLoneMonster = prose.Patterns(
		` ?[(:] ?(?:ac|hd)\b| (?:lives|sleeps|lurks|waits|guards|attacks)\b|が(?:いる|[潜住棲眠待立襲守現])`,
	)
)

// englishNumbers start at two, since "one" is read as it is.
var englishNumbers = []string{
	"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
}

func folded(words string) string { return strings.ToLower(text.Narrow(words)) }

// withDigits writes "three orcs" as "3 orcs", and 三体 as 3体.
func withDigits(words string) string {
	words = strings.NewReplacer("a pair of ", "2 ", "half a dozen ", "6 ", "a dozen ", "12 ").Replace(words)
	words = numberWord().ReplaceAllStringFunc(words, func(word string) string {
		if at := slices.Index(englishNumbers, word); at >= 0 {
			return strconv.Itoa(at + 2)
		}
		letters := []rune(word)
		return strconv.Itoa(slices.Index([]rune("一二三四五六七八九十"), letters[0])+1) + string(letters[1])
	})
	return repeatsWord().ReplaceAllString(words, "$1")
}

// roomParagraphs returns the paragraphs that are for the GM, and those that are read aloud.
// Tables are left out, since their rows are things that may be there.
func roomParagraphs(scene *domain.Scene) (forGM, readAloud []string) {
	for _, block := range scenario.Blocks(scene.Text) {
		switch block.Kind {
		case scenario.Table, scenario.Picture, scenario.Divider:
		case scenario.ReadAloud:
			readAloud = append(readAloud, block.Text())
		case scenario.StatBlock:
			forGM = append(forGM, block.Title+" "+block.Text())
		default:
			for _, passage := range block.Passages {
				forGM = append(forGM, passage.Text)
			}
		}
	}
	return forGM, readAloud
}

// whatIsThere returns a paragraph folded, and without what it says is absent.
func whatIsThere(paragraph string) string { return notThere().ReplaceAllString(folded(paragraph), " ") }

func sentencesOf(paragraphs []string) (sentences []string) {
	for _, paragraph := range paragraphs {
		sentences = append(sentences, sentenceEnd().Split(whatIsThere(paragraph), -1)...)
	}
	return sentences
}

// readRoom reads a scene's text. It reports false if the scene is no room: a room is numbered
// or pinned on a map or, in a scenario that numbers none, has a monster, a trap or a door.
func (b *rulebook) readRoom(w *domain.World, scene *domain.Scene) (roomContents, bool) {
	scenes := w.Scenes(w.Scenario(scene.Scenario))
	isKeyed := isNumbered(scene) || isPinned(w, scene)
	if wanderingTitle().MatchString(folded(scene.Title)) || !isKeyed && slices.ContainsFunc(scenes, isNumbered) {
		return roomContents{}, false
	}

	forGM, readAloud := roomParagraphs(scene)
	sentences := sentencesOf(slices.Concat(forGM, readAloud))
	monsters := b.readMonsters(w, scene, scenes, sentences)
	contents := roomContents{
		doors:     readDoors(sentences),
		monsters:  monsters,
		traps:     readTraps(forGM),
		treasures: b.readTreasures(withCoinsOfAll(forGM, monsters)),
	}
	return contents, isKeyed || len(contents.doors)+len(contents.monsters)+len(contents.traps) > 0
}

func isNumbered(scene *domain.Scene) bool { return numberedTitle().MatchString(folded(scene.Title)) }

func isPinned(w *domain.World, scene *domain.Scene) bool {
	return slices.ContainsFunc(w.Encounters(), func(e *domain.Encounter) bool {
		return slices.ContainsFunc(e.Board.Pins, func(pin domain.MapPin) bool { return pin.Scene == scene.ID })
	})
}

func readDoors(sentences []string) (doors []doorKind) {
	says := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(sentences, func(sentence string) bool {
			return doorWord().MatchString(sentence) && pattern.MatchString(sentence)
		})
	}
	if says(stuckWord()) {
		doors = append(doors, stuckDoor)
	}
	if says(lockedWord()) {
		doors = append(doors, lockedDoor)
	}
	if slices.ContainsFunc(sentences, secretWord().MatchString) {
		doors = append(doors, secretDoor)
	}
	return doors
}

// readMonsters finds the creatures that are named with a number, each kind once, and the NPCs
// that were made from the scene's stat blocks.
func (b *rulebook) readMonsters(
	w *domain.World,
	scene *domain.Scene,
	scenes []*domain.Scene,
	sentences []string,
) (monsters []roomMonsters) {
	add := func(c creature, count string) {
		if !slices.ContainsFunc(monsters, func(m roomMonsters) bool { return m.key() == c.key() }) {
			monsters = append(monsters, roomMonsters{creature: c, count: count})
		}
	}
	own := npcsMadeIn(w, scene)
	models := slices.Clone(own)
	for _, other := range scenes {
		models = append(models, npcsMadeIn(w, other)...)
	}
	models = append(models, w.Characters(func(c *domain.Character) bool {
		return c.Role == domain.Template && !c.Draft && !c.Archived
	})...)

	find := b.creatureFinder(models)
	// A line of figures has the whole number, where the description may tell of only some.
	var listed, counted, lone []string
	for _, sentence := range sentences {
		for _, match := range statLine().FindAllStringSubmatch(sentence, -1) {
			listed = append(listed, match[1])
		}
		counted = append(counted, withDigits(sentence))
		if afterLoneMonster().MatchString(sentence) {
			lone = append(lone, afterLoneMonster().ReplaceAllString(withDigits(sentence), " ×1 "))
		}
	}
	for _, sentence := range slices.Concat(listed, counted, lone) {
		for _, mention := range find(sentence) {
			add(creatureOf(mention.Name, mention.Create), mention.Count)
		}
	}
	for _, npc := range own {
		add(creature{Name: text.Name{EN: npc.Name}, Model: npc.ID}, "1")
	}
	return monsters
}

// creatureFinder knows some characters, and then the catalogue's monsters.
func (b *rulebook) creatureFinder(characters []*domain.Character) func(string) []randomtable.Mention {
	var models []domain.Action
	for _, c := range characters {
		models = append(models, domain.Action{Label: text.Of(c.Name), Command: domain.Command{Who: []domain.ID{c.ID}}})
	}
	for _, m := range b.Monsters {
		models = append(models, domain.Action{Label: m.Name.Msg(), Command: rulekit.CreateCommand(m.ID)})
	}
	return randomtable.CreatureFinder(models)
}

// npcsMadeIn lists the foes that the GM has made from a scene's stat blocks.
func npcsMadeIn(w *domain.World, scene *domain.Scene) (npcs []*domain.Character) {
	for _, id := range slices.Sorted(maps.Values(scene.Annotations.NPCs)) {
		if c := w.Character(id); c != nil && c.Role != domain.PlayerCharacter && !c.Present && !c.Draft {
			npcs = append(npcs, c)
		}
	}
	return npcs
}
