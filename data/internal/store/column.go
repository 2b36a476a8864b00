package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// jsonColumn is a value kept as JSON text, with nil as NULL.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	if c.value == nil {
		return nil, nil
	}
	data, err := json.Marshal(c.value)
	return string(data), err
}

func (c *jsonColumn[T]) Scan(stored any) error {
	switch stored := stored.(type) {
	case nil:
		c.value = nil
		return nil
	case string:
		c.value = new(T)
		return json.Unmarshal([]byte(stored), c.value)
	default:
		return fmt.Errorf("found %T where JSON text should be", stored)
	}
}
