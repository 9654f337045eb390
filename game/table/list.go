package table

import "slices"

const listSize = 32

// list is a slice that == can compare, and that a copy of its table does not share.
type list[T comparable] struct {
	items [listSize]T
	size  int
}

func (l *list[T]) all() []T { return l.items[:l.size] }

// add makes room, if it must, by dropping the oldest item.
func (l *list[T]) add(item T) {
	if l.size == listSize {
		l.removeAt(0)
	}
	l.items[l.size] = item
	l.size++
}

func (l *list[T]) removeAt(i int) { l.size = len(slices.Delete(l.all(), i, i+1)) }

func (l *list[T]) remove(goes func(T) bool) { l.size = len(slices.DeleteFunc(l.all(), goes)) }

// find returns nil if no item matches.
func (l *list[T]) find(matches func(T) bool) *T {
	if i := slices.IndexFunc(l.all(), matches); i >= 0 {
		return &l.items[i]
	}
	return nil
}
