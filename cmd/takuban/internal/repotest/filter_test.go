package repotest

import (
	"go/ast"
	"slices"
	"testing"
)

// madeForPlayers are the packages that draw or write what the players get.
var madeForPlayers = []string{
	"gui/internal/players",
	"gui/internal/phones/page",
	"gui/internal/phones/pictures",
	"gui/internal/phones/server",
	"data/internal/paper",
	"data/internal/formats/webpage",
	"data/internal/formats/plaintext",
	"data/internal/formats/ccfolia",
	"data/internal/formats/udonarium",
}

// leadToTheCampaign are the packages that hand out the campaign as it is.
var leadToTheCampaign = []string{
	"takuban/domain/desk",
	"takuban/data/internal/store",
	"takuban/gui/internal/ui/shared",
}

// unfiltered are the types that hold secrets, or give them.
var unfiltered = []string{
	"domain.World", "domain.Campaign", "domain.Character", "domain.Encounter", "domain.Token", "domain.Handout",
	"domain.Line", "domain.Event", "domain.System", "domain.Card", "domain.Summary", "domain.Page",
	"domain.GrowthView", "domain.GrowthRow", "ui.Context", "known.Filter", "known.New",
}

func TestWhatThePlayersGetIsMadeFromTheFilterAlone(t *testing.T) {
	found := map[string]bool{}
	for _, file := range sources(t) {
		if !slices.Contains(madeForPlayers, file.folder) {
			continue
		}
		found[file.folder] = true
		for _, spec := range file.Imports {
			if imported, _ := literal(spec.Path); slices.Contains(leadToTheCampaign, imported) {
				t.Errorf("%s: %s goes round the players' filter", where(spec), imported)
			}
		}
		for node := range ast.Preorder(file.File) {
			if name := selectedName(node); slices.Contains(unfiltered, name) {
				t.Errorf("%s: %s goes round the players' filter", where(node), name)
			}
		}
	}
	if len(found) != len(madeForPlayers) {
		t.Errorf("of %v, only %v exist", madeForPlayers, found)
	}
}

// selectedName returns "a.B" if that is what the node is, and otherwise "".
func selectedName(node ast.Node) string {
	selector, ok := node.(*ast.SelectorExpr)
	if !ok {
		return ""
	}
	owner, ok := selector.X.(*ast.Ident)
	if !ok {
		return ""
	}
	return owner.Name + "." + selector.Sel.Name
}
