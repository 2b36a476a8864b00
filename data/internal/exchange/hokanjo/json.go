// Package hokanjo reads the Call of Cthulhu sheets of キャラクター保管所, as JSON
// and as text.
package hokanjo

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

// game is the site's name for the only game whose layout is known here. Its
// other games use the same keys for other things.
const game = "coc"

func format() text.Msg { return text.M("import.format-hokanjo") }

// numbered are the values that the site numbers from 1.
var numbered = strings.Fields("STR CON POW DEX APP SIZ INT EDU HP MP SAN アイデア 幸運 知識")

// groups are the skills that the site lists by position. Added ones follow them.
var groups = []struct{ key, skills string }{
	{"TBA", "回避 キック 組み付き こぶし（パンチ） 頭突き 投擲 マーシャルアーツ 拳銃 サブマシンガン ショットガン マシンガン ライフル"},
	{"TFA", "応急手当 鍵開け 隠す 隠れる 聞き耳 忍び歩き 写真術 精神分析 追跡 登攀 図書館 目星"},
	{"TAA", "運転 機械修理 重機械操作 乗馬 水泳 製作 操縦 跳躍 電気修理 ナビゲート 変装"},
	{"TCA", "言いくるめ 信用 説得 値切り 母国語"},
	{"TKA", "医学 オカルト 化学 クトゥルフ神話 芸術 経理 考古学 コンピューター 心理学 人類学 生物学 地質学 電子工学 天文学 博物学 物理学 法律 薬学 歴史"},
}

var specialities = map[string]string{
	"運転":  "unten_bunya",
	"製作":  "seisaku_bunya",
	"操縦":  "main_souju_norimono",
	"母国語": "mylang_name",
	"芸術":  "geijutu_bunya",
}

// keyed pairs the site's keys with the labels of its text export.
type keyed [][2]string

var (
	profile = keyed{
		{"pc_name", "名前"}, {"pc_tags", "タグ"}, {"data_title", "タイトル"}, {"shuzoku", "職業"}, {"age", "年齢"}, {"sex", "性別"},
		{"pc_kigen", "出身"}, {"pc_height", "身長"}, {"pc_weight", "体重"}, {"color_hair", "髪の色"}, {"color_eye", "瞳の色"},
		{"color_skin", "肌の色"}, {"dmg_bonus", "ダメージボーナス"}, {"money", "所持金"}, {"debt", "預金・借金"},
	}
	weapons = keyed{
		{"arms_name", "名称"}, {"arms_hit", "成功率"}, {"arms_damage", "ダメージ"}, {"arms_range", "射程"},
		{"arms_attack_count", "攻撃回数"}, {"arms_last_shot", "装弾数"}, {"arms_vitality", "耐久力"}, {"arms_sonota", "備考"},
	}
	items = keyed{
		{"item_name", "名称"},
		{"item_tanka", "単価"},
		{"item_num", "個数"},
		{"item_price", "価格"},
		{"item_memo", "備考"},
	}
)

// column is an array, which the site may write as an object keyed by position.
// A single value is a column of one.
type column []field.Loose

// longestColumn bounds the positions of an object.
const longestColumn = 1000

func (c *column) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		_ = json.Unmarshal(data, (*[]field.Loose)(c)) // keys that are not read may hold anything
	case '{':
		var cells map[int]field.Loose
		_ = json.Unmarshal(data, &cells) // as above
		for at, cell := range cells {
			for at < longestColumn && len(*c) <= at {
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

func (s sheet) row(keys keyed, i int) []domain.Labelled {
	cells := make([]domain.Labelled, len(keys))
	for k, key := range keys {
		cells[k] = domain.Labelled{Label: key[1], Value: s.at(key[0], i)}
	}
	return cells
}

// ReadJSON reads a sheet's JSON.
func ReadJSON(object json.RawMessage) (domain.Imported, error) {
	var s sheet
	if err := field.Decode(object, &s); err != nil {
		return domain.Imported{}, err
	}
	if named := s.at("game", 0); !field.Is(named, game) {
		return domain.Imported{}, text.Fail("import.other-game", format(), cmp.Or(named, "?"))
	}
	d := domain.Draft{Game: game}
	field.Note(&d, strings.Join(field.Profile(&d, s.row(profile, 0)), "\n"))
	field.Note(&d, s.at("pc_making_memo", 0))
	for i, label := range numbered {
		total := s.at("NP"+strconv.Itoa(i+1), 0)
		switch label {
		case "HP", "MP":
			d.Pools = append(d.Pools, field.Pool(label, total))
		case "SAN":
			d.Pools = append(
				d.Pools,
				domain.DraftPool{Label: label, Current: cmp.Or(s.at("SAN_Left", 0), total), Max: s.at("SAN_Max", 0)},
			)
		default:
			field.Param(&d, label, total)
		}
	}
	s.readSkills(&d)
	s.readGear(&d, domain.WeaponGear, weapons)
	s.readGear(&d, domain.ItemGear, items)
	return field.One(format(), d), nil
}

func (s sheet) readSkills(d *domain.Draft) {
	for _, group := range groups {
		labels := strings.Fields(group.skills)
		for i, label := range labels {
			if speciality := s.at(specialities[label], 0); speciality != "" {
				labels[i] += "(" + speciality + ")"
			}
		}
		for _, added := range s[group.key+"Name"] {
			labels = append(labels, added.String())
		}
		for i, label := range labels {
			if total := s.at(group.key+"P", i); label != "" && total != "" {
				d.Checks = append(d.Checks, domain.Labelled{Label: label, Value: total})
				if field.Is(s.at(group.key+"U", i), "1", "true") {
					d.Ticked = append(d.Ticked, label)
				}
			}
		}
	}
}

func (s sheet) readGear(d *domain.Draft, kind domain.GearKind, keys keyed) {
	for i := range s[keys[0][0]] {
		if g := field.Gear(kind, s.row(keys, i)); g.Name != "" {
			d.Gear = append(d.Gear, g)
		}
	}
}
