package chatlog

import (
	"cmp"
	"encoding/json"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
)

// ReadJSON reads CCFOLIA's JSON export of a log.
func ReadJSON(object json.RawMessage) (domain.Imported, error) {
	var export struct {
		Messages []struct {
			Name, Text, Channel, ChannelName parse.Scalar
			Extend                           struct {
				Roll struct{ Result, Secret parse.Scalar }
			}
		}
	}
	if err := parse.Decode(object, &export); err != nil {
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
