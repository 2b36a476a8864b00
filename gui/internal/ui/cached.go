package ui

// Cached holds something that is slow to work out, until the campaign changes.
type Cached[T any] struct {
	revision int
	key      string
	value    T
}

// Get returns the value for that key. It calls load only if the key or the
// campaign has changed since the last call.
func (c *Cached[T]) Get(ctx *Context, key string, load func() T) T {
	if c.revision != ctx.Revision || c.key != key {
		c.value = load()
		c.revision = ctx.Revision
		c.key = key
	}
	return c.value
}
