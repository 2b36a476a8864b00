package cthulhu

import (
	"regexp"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The dice bot's commands: a check, a resistance roll and a combined roll.
const (
	botPlain      = "CC"
	botResistance = "RES"
	botCombined   = "CBR"
)

// botSanityPrefix begins a SAN check against a typed SAN.
const botSanityPrefix = "SAN<="

// botCommand is a dice bot's command, which has its own numbers and needs no sheet.
type botCommand struct {
	name    string
	grading grading
	// numbers are the chance of CC, if it has one, the difference of RES, or the two
	// chances of CBR.
	numbers []int
	// malfunction is 0 when there is none.
	malfunction int
}

var (
	// botWord matches a command's name, a B for the wide critical and fumble bands,
	// and the rest.
	botWord = regexp.MustCompile(`^(CC|RES|CBR)(B?)([(<>=\d].*)?$`)
	// botPlainRest matches "(98)<=65", in which both parts may be left out.
	botPlainRest = regexp.MustCompile(`^(?:\((\d+)\))?(?:<=(.+))?$`)
	// botCombinedRest matches "(50,30)".
	botCombinedRest = regexp.MustCompile(`^\((.+),(.+)\)$`)
)

func isBotCommand(word string) bool { return botWord.MatchString(strings.ToUpper(word)) }

// readBotCommand reads CC, RES or CBR.
func readBotCommand(word string) (botCommand, error) {
	match := botWord.FindStringSubmatch(strings.ToUpper(word))
	if match == nil {
		return botCommand{}, fail("bad-cc", word)
	}
	name, wide, rest := match[1], match[2], match[3]
	command := botCommand{name: name, grading: grading{narrow: wide == ""}}

	var formulas []string
	var malfunction string
	switch {
	case name == botPlain && botPlainRest.MatchString(rest):
		parts := botPlainRest.FindStringSubmatch(rest)
		malfunction = parts[1]
		formulas = strings.Fields(parts[2])
	case name == botResistance && strings.HasPrefix(rest, "(") && strings.HasSuffix(rest, ")"):
		formulas = []string{rest}
	case name == botCombined && botCombinedRest.MatchString(rest):
		formulas = botCombinedRest.FindStringSubmatch(rest)[1:]
	default:
		return botCommand{}, fail("bad-"+strings.ToLower(name), word)
	}

	for _, formula := range formulas {
		n, err := dice.Constant(formula)
		if err != nil {
			return botCommand{}, err
		}
		command.numbers = append(command.numbers, n)
	}
	var err error
	command.malfunction, err = rulekit.ReadNumber(malfunction, 0, 100)
	return command, err
}

const verbBotCheck rulekit.Verb[botCheckArgs] = "cthulhu:bare-check"

type botCheckArgs struct {
	// Who is empty, or names the character who rolls.
	Who []domain.ID `from:"who"`
	// Written is the dice bot's command, or botSanityPrefix and a number.
	Written string `from:"value"`
	Label   string `from:"label"`
	// SanityLoss goes with a SAN check.
	SanityLoss string `from:"item"`
}

// botCheck rolls a dice bot's command.
func (g *game) botCheck(args botCheckArgs) error {
	if sanity, ok := strings.CutPrefix(args.Written, botSanityPrefix); ok {
		return g.botSanityCheck(sanity, args.SanityLoss)
	}
	command, err := readBotCommand(args.Written)
	if err != nil {
		return err
	}
	p := nobody
	if len(args.Who) > 0 {
		p = g.Person(args.Who[0])
	}
	label := text.Join(" ", text.Of(strings.ToUpper(args.Written)), text.Of(args.Label))
	request := checkRequest{
		Ask:    p.Ask(ruleNotation, label),
		grade:  withMalfunction(command.grading.outcome, command.malfunction),
		retake: new(verbBotCheck.With(args)),
	}

	switch {
	case command.name == botResistance:
		request.Rule = ruleResistance
		request.terms = domain.Terms{{Amount: evenChance + chancePerPoint*command.numbers[0], Rule: ruleResistance}}
		g.rollResistance(p, request)
	case command.name == botCombined:
		request.Rule = ruleCombined
		check := combinedCheck{
			grading: command.grading,
			first:   domain.Terms{{Amount: command.numbers[0]}},
			second:  domain.Terms{{Amount: command.numbers[1]}},
		}
		g.logCheck(p, request, g.Check(check.question(request.Ask)))
	case len(command.numbers) == 0 || command.numbers[0] <= 0:
		g.rollWithoutChance(p, request)
	default:
		request.terms = domain.Terms{{Amount: command.numbers[0]}}
		g.rollLabelledCheck(p, request, args.Label)
	}
	return nil
}

// rollWithoutChance logs a D100 that is read against nothing.
func (g *game) rollWithoutChance(p person, request checkRequest) {
	roll := rulekit.Roll(g, request.Ask, dice.D(1, 100))
	g.Report(p, domain.Event{
		Rule:   request.Rule,
		Head:   text.M("journal.rolled", request.Title, roll),
		Rolled: &domain.Rolled{Total: &roll},
		Retake: request.retake,
	})
}

// rollLabelledCheck lets a line from a chat palette earn the growth mark of the
// skill that its label names.
func (g *game) rollLabelledCheck(p person, request checkRequest, label string) {
	var named []skill
	if !p.isNobody() && label != "" {
		named = p.searchSkills(rulekit.TrimBrackets(label), text.Exact)
	}
	if len(named) != 1 {
		g.rollCheck(p, request)
		return
	}
	g.Play()
	g.rollLoneSkill(p, named[0], request)
}

// botSanityCheck is a SAN check for someone who has no sheet here.
func (g *game) botSanityCheck(typedSanity, typedLoss string) error {
	sanity, err := text.NumberIn(typedSanity, 0, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	loss, err := readSanityLoss(typedLoss)
	if err != nil {
		return err
	}
	result := g.rollCheck(nobody, g.sanityRequest(nobody, sanity, loss))
	defer g.Consequences()()
	lost, rule := g.rollSanityLoss(nobody, result.Outcome, loss)
	g.Tell(domain.Event{Rule: rule, Head: msg("bare-loss", lost, sanity, max(sanity-lost, 0))})
	return nil
}
