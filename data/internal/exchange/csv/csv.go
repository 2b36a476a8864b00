// Package csv reads and writes characters as a spreadsheet, one to a row.
//
// The columns are the numbers on each character's card, under their labels. A
// last column holds the whole sheet, packed, so that nothing is lost on the way
// back; a table without it is read by its labels alone.
package csv

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"takuban/domain"
)

// common are the columns that every system has. The first two names of each are
// those that are written, in English and in Japanese.
var common = []struct {
	key   string
	names []string
}{
	{
		domain.CharacterName,
		[]string{"Name", "名前", "Character", "Character name", "キャラクター名", "キャラ名", "探索者名", "PC名", "氏名"},
	},
	{domain.CharacterReading, []string{"Reading", "よみ", "読み", "ふりがな", "よみがな"}},
	{domain.CharacterPlayer, []string{"Player", "プレイヤー", "PL", "PL名", "プレイヤー名"}},
	{domain.CharacterRole, []string{"Role", "区分"}},
	{systemColumn, []string{"System", "システム", "Game"}},
	{domain.CharacterTags, []string{"Tags", "タグ"}},
	{domain.CharacterNotes, []string{"Notes", "メモ", "Memo", "備考"}},
	{sheetColumn, []string{"sheet", "sheet"}},
}

const systemColumn, sheetColumn = "system", "sheet"

// A skill's heading ends in skillSign, and a pool's maximum in one of maxSigns.
const skillSign = " %"

var maxSigns = [2]string{" max", "最大"}

// packedSign starts a packed sheet, so that no spreadsheet takes it for a formula.
const packedSign = "takuban1:"

// largestSheet bounds what a packed sheet may unpack to.
const largestSheet = 256 << 10

func pack(sheet domain.StoredSheet) (string, error) {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if err := json.NewEncoder(w).Encode(sheet); err != nil {
		return "", err
	}
	err := w.Close()
	return packedSign + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// unpack gives nil for a cell that is damaged.
func unpack(cell string) *domain.StoredSheet {
	packed, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(cell, packedSign))
	if err != nil {
		return nil
	}
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	var sheet domain.StoredSheet
	if data, err := io.ReadAll(io.LimitReader(r, largestSheet)); err != nil || json.Unmarshal(data, &sheet) != nil {
		return nil
	}
	return &sheet
}

var (
	formula = regexp.MustCompile(`^'*[\s\p{Zs}]*[-+=@＝＋－＠]`)
	integer = regexp.MustCompile(`^-?\d+$`)
)

// guard makes a spreadsheet show a cell as text, and unguard takes that back.
func guard(cell string) string {
	if formula.MatchString(cell) && !integer.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if formula.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
