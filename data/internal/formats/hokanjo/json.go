// Package hokanjo reads the Call of Cthulhu sheets of キャラクター保管所, as JSON
// and as text.
package hokanjo

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

// game is the site's name for the only game whose layout is known here. Its
// other games use the same keys for other things.
const game = "coc"

func format() text.Msg { return text.M("import.format-hokanjo") }

// numberedValues are the values whose keys the site numbers from NP1.
var numberedValues = strings.Fields("STR CON POW DEX APP SIZ INT EDU HP MP SAN アイデア 幸運 知識")

// skillGroups are the skills that the site lists by position. Any that the player
// added follow them.
var skillGroups = []struct{ key, skills string }{
	{"TBA", "回避 キック 組み付き こぶし（パンチ） 頭突き 投擲 マーシャルアーツ 拳銃 サブマシンガン ショットガン マシンガン ライフル"},
	{"TFA", "応急手当 鍵開け 隠す 隠れる 聞き耳 忍び歩き 写真術 精神分析 追跡 登攀 図書館 目星"},
	{"TAA", "運転 機械修理 重機械操作 乗馬 水泳 製作 操縦 跳躍 電気修理 ナビゲート 変装"},
	{"TCA", "言いくるめ 信用 説得 値切り 母国語"},
	{"TKA", "医学 オカルト 化学 クトゥルフ神話 芸術 経理 考古学 コンピューター 心理学 人類学 生物学 地質学 電子工学 天文学 博物学 物理学 法律 薬学 歴史"},
}

// specialityKeys gives the key under which a skill's speciality is stored.
var specialityKeys = map[string]string{
	"運転":  "unten_bunya",
	"製作":  "seisaku_bunya",
	"操縦":  "main_souju_norimono",
	"母国語": "mylang_name",
	"芸術":  "geijutu_bunya",
}

// labelledKey pairs one of the site's keys with its label in the text export.
type labelledKey struct{ key, label string }

var (
	profileKeys = []labelledKey{
		{"pc_name", "名前"},
		{"pc_tags", "タグ"},
		{"data_title", "タイトル"},
		{"shuzoku", "職業"},
		{"age", "年齢"},
		{"sex", "性別"},
		{"pc_kigen", "出身"},
		{"pc_height", "身長"},
		{"pc_weight", "体重"},
		{"color_hair", "髪の色"},
		{"color_eye", "瞳の色"},
		{"color_skin", "肌の色"},
		{"dmg_bonus", "ダメージボーナス"},
		{"money", "所持金"},
		{"debt", "預金・借金"},
	}
	weaponKeys = []labelledKey{
		{"arms_name", "名称"},
		{"arms_hit", "成功率"},
		{"arms_damage", "ダメージ"},
		{"arms_range", "射程"},
		{"arms_attack_count", "攻撃回数"},
		{"arms_last_shot", "装弾数"},
		{"arms_vitality", "耐久力"},
		{"arms_sonota", "備考"},
	}
	itemKeys = []labelledKey{
		{"item_name", "名称"},
		{"item_tanka", "単価"},
		{"item_num", "個数"},
		{"item_price", "価格"},
		{"item_memo", "備考"},
	}
)

// column is an array, which the site may write as an object keyed by position.
// A single value is a column of one.
type column []parse.Scalar

// maxColumnLength limits the positions that are read from an object.
const maxColumnLength = 1000

func (c *column) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		_ = json.Unmarshal(data, (*[]parse.Scalar)(c)) // keys that are not read may hold anything
	case '{':
		var cells map[int]parse.Scalar
		_ = json.Unmarshal(data, &cells) // as above
		for at, cell := range cells {
			for at < maxColumnLength && len(*c) <= at {
				*c = append(*c, "")
			}
			if at >= 0 && at < len(*c) {
				(*c)[at] = cell
			}
		}
	default:
		*c = column{""}
		return json.Unmarshal(data, &(*c)[0])
	}
	return nil
}

type sheet map[string]column

func (s sheet) at(key string, i int) string {
	if i >= len(s[key]) {
		return ""
	}
	return s[key][i].String()
}

func (s sheet) row(keys []labelledKey, index int) []domain.Labelled {
	cells := make([]domain.Labelled, len(keys))
	for i, k := range keys {
		cells[i] = domain.Labelled{Label: k.label, Value: s.at(k.key, index)}
	}
	return cells
}

// ReadJSON reads a sheet's JSON.
func ReadJSON(object json.RawMessage) (domain.Imported, error) {
	var s sheet
	if err := parse.Decode(object, &s); err != nil {
		return domain.Imported{}, err
	}
	if siteGame := s.at("game", 0); !parse.IsOneOf(siteGame, game) {
		return domain.Imported{}, text.Fail("import.other-game", format(), cmp.Or(siteGame, "?"))
	}
	d := domain.Draft{Game: game}
	noteLines := parse.AddProfile(&d, s.row(profileKeys, 0))
	parse.AddNote(&d, strings.Join(noteLines, "\n"))
	parse.AddNote(&d, s.at("pc_making_memo", 0))
	s.readNumbers(&d)
	s.readSkills(&d)
	s.readGear(&d, domain.WeaponGear, weaponKeys)
	s.readGear(&d, domain.ItemGear, itemKeys)
	return parse.OneCharacter(format(), d), nil
}

func (s sheet) readNumbers(d *domain.Draft) {
	for i, label := range numberedValues {
		total := s.at("NP"+strconv.Itoa(i+1), 0)
		switch label {
		case "HP", "MP":
			d.Pools = append(d.Pools, parse.Pool(label, total))
		case "SAN":
			d.Pools = append(d.Pools, domain.DraftPool{
				Label:   label,
				Current: cmp.Or(s.at("SAN_Left", 0), total),
				Max:     s.at("SAN_Max", 0),
			})
		default:
			parse.AddParam(d, label, total)
		}
	}
}

// readSkills reads three columns for each group: Name has the added skills, P the
// totals, and U the growth marks.
func (s sheet) readSkills(d *domain.Draft) {
	for _, group := range skillGroups {
		labels := strings.Fields(group.skills)
		for i, label := range labels {
			if speciality := s.at(specialityKeys[label], 0); speciality != "" {
				labels[i] += "(" + speciality + ")"
			}
		}
		for _, added := range s[group.key+"Name"] {
			labels = append(labels, added.String())
		}

		for i, label := range labels {
			total := s.at(group.key+"P", i)
			if label == "" || total == "" {
				continue
			}
			d.Checks = append(d.Checks, domain.Labelled{Label: label, Value: total})
			if parse.IsOneOf(s.at(group.key+"U", i), "1", "true") {
				d.Ticked = append(d.Ticked, label)
			}
		}
	}
}

func (s sheet) readGear(d *domain.Draft, kind domain.GearKind, keys []labelledKey) {
	names := s[keys[0].key]
	for i := range names {
		if gear := parse.Gear(kind, s.row(keys, i)); gear.Name != "" {
			d.Gear = append(d.Gear, gear)
		}
	}
}
