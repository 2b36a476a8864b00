package chatlog

import (
	"cmp"
	"encoding/json"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
)

// ReadJSON reads CCFOLIA's JSON export of a log.
func ReadJSON(object json.RawMessage) (domain.Imported, error) {
	var export struct {
		Messages []struct {
			Name, Text, Channel, ChannelName field.Loose
			Extend                           struct {
				Roll struct{ Result, Secret field.Loose }
			}
		}
	}
	if err := field.Decode(object, &export); err != nil {
		return domain.Imported{}, err
	}
	var l Log
	for _, m := range export.Messages {
		l.Add(Message{
			Tab:     string(cmp.Or(m.ChannelName, m.Channel)),
			Speaker: string(m.Name),
			Text:    string(m.Text + "\n" + m.Extend.Roll.Result),
			Secret:  m.Extend.Roll.Secret == "true",
		})
	}
	return l.Imported()
}
