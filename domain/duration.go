package domain

import "takuban/domain/text"

const (
	minutesPerHour = 60
	minutesPerDay  = 24 * minutesPerHour
)

// Duration returns a span of minutes as a message: "1 day 2 hours". Units that
// are 0 are left out, but no time at all is "0 minutes".
func Duration(minutes int) text.Msg {
	days := minutes / minutesPerDay
	hours := minutes % minutesPerDay / minutesPerHour
	rest := minutes % minutesPerHour

	var parts []text.Msg
	if days > 0 {
		parts = append(parts, text.M("time.days", days))
	}
	if hours > 0 {
		parts = append(parts, text.M("time.hours", hours))
	}
	if rest > 0 || minutes == 0 {
		parts = append(parts, text.M("time.minutes", rest))
	}
	return text.Join(" ", parts...)
}
