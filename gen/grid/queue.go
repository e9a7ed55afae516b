package grid

// Queue gives back values in order of priority, lowest first, and equal
// priorities in the order they were pushed. Priorities must fit 31 bits.
type Queue[T any] struct {
	heap   []queued[T]
	pushes int
}

type queued[T any] struct {
	rank  int // the priority, then the order of arrival
	value T
}

// Len returns how many values are waiting.
func (q *Queue[T]) Len() int { return len(q.heap) }

// Clear empties the queue and keeps its memory.
func (q *Queue[T]) Clear() { q.heap, q.pushes = q.heap[:0], 0 }

// Push adds a value.
func (q *Queue[T]) Push(value T, priority int) {
	q.pushes++
	entry := queued[T]{priority<<32 | q.pushes, value}
	q.heap = append(q.heap, entry)
	i := len(q.heap) - 1
	for ; i > 0 && q.heap[(i-1)/2].rank > entry.rank; i = (i - 1) / 2 {
		q.heap[i] = q.heap[(i-1)/2]
	}
	q.heap[i] = entry
}

// Pop removes and returns the first value and its priority.
func (q *Queue[T]) Pop() (T, int) {
	n := len(q.heap) - 1
	first, last := q.heap[0], q.heap[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && q.heap[child+1].rank < q.heap[child].rank {
			child++
		}
		if last.rank < q.heap[child].rank {
			break
		}
		q.heap[i], i = q.heap[child], child
	}
	q.heap[i] = last
	q.heap = q.heap[:n]
	return first.value, first.rank >> 32
}
