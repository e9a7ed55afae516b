package content

// Derived returns the one T that is worked out from the content, building it on
// first use. Generators keep their indexes in it, and must never change them.
func Derived[T any](c *Content, build func(*Content) *T) *T {
	key := (*T)(nil)
	value, ok := c.derived.Load(key)
	if !ok {
		value, _ = c.derived.LoadOrStore(key, build(c))
	}
	return value.(*T)
}
