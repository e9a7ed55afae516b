package save

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"syscall/js"
	"time"
)

// database keeps each name as pieces under the keys [name, order], so that
// appending never reads, and two tabs can append to one name.
type database struct {
	db      js.Value
	order   float64 // of the last piece appended or read
	pending int     // transactions that have not ended
	failure error   // of one that ended since a change last returned
	onEnd   js.Func
	idle    chan struct{}
}

const (
	databaseName = "lawfall"
	pieces       = "pieces"
	// lockPatience lets a page that is being reloaded give up its locks first.
	lockPatience = 1500 * time.Millisecond
)

// try returns what JavaScript throws as an error.
func try(action func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = explain(thrown.Value)
		case *js.ValueError:
			err = errors.New("the browser forbids it")
		default:
			panic(thrown)
		}
	}()
	action()
	return nil
}

func explain(exception js.Value) error {
	switch {
	case !exception.Truthy():
		return errors.New("the browser gave up on it")
	case exception.Get("name").String() == "QuotaExceededError":
		return errors.New("the browser's storage is full")
	case exception.Get("name").String() == "SecurityError":
		return errors.New("the browser forbids it")
	}
	return fmt.Errorf("the browser says: %s", exception.Get("message").String())
}

// await returns the result of a request once it has one.
func await(request js.Value) (js.Value, error) {
	done := make(chan struct{})
	handler := js.FuncOf(func(js.Value, []js.Value) any { close(done); return nil })
	defer handler.Release()
	request.Set("onsuccess", handler)
	request.Set("onerror", handler)
	<-done
	if exception := request.Get("error"); exception.Truthy() {
		return js.Value{}, explain(exception)
	}
	return request.Get("result"), nil
}

func openPlatform() (Store, error) {
	var request js.Value
	// The window's properties are read through a call, as only calls can throw safely.
	if err := try(func() {
		request = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", databaseName, 1)
	}); err != nil {
		return nil, err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", pieces) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	db, err := await(request)
	if err != nil {
		return nil, err
	}
	d := &database{db: db, idle: make(chan struct{}, 1)}
	d.onEnd = js.FuncOf(d.ended)
	return d, nil
}

func (d *database) ended(transaction js.Value, args []js.Value) any {
	if args[0].Get("type").String() == "abort" {
		d.failure = explain(transaction.Get("error"))
	}
	if d.pending--; d.pending == 0 && len(d.idle) == 0 {
		d.idle <- struct{}{}
	}
	return nil
}

// between returns the keys of every piece of the names from first to last.
func between(first, last string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", []any{first}, []any{last, []any{}})
}

// fetch runs queries over one range of keys in one transaction.
func (d *database) fetch(keys js.Value, queries ...string) (results []js.Value, err error) {
	var requests []js.Value
	if err := try(func() {
		store := d.db.Call("transaction", pieces).Call("objectStore", pieces)
		for _, query := range queries {
			requests = append(requests, store.Call(query, keys))
		}
	}); err != nil {
		return nil, err
	}
	if _, err := await(requests[len(requests)-1]); err != nil {
		return nil, err
	}
	for _, request := range requests {
		results = append(results, request.Get("result"))
	}
	return results, nil
}

func (d *database) Read(name string) (data []byte, err error) {
	results, err := d.fetch(between(name, name), "getAllKeys", "getAll")
	if err != nil {
		return nil, err
	}
	keys, values := results[0], results[1]
	if keys.Length() == 0 {
		return nil, fs.ErrNotExist
	}
	d.order = max(d.order, keys.Index(keys.Length()-1).Index(1).Float())
	for i := range values.Length() {
		piece, start := values.Index(i), len(data)
		if start+piece.Length() > MaxBytes {
			return nil, ErrTooBig
		}
		data = append(data, make([]byte, piece.Length())...)
		js.CopyBytesToGo(data[start:], piece)
	}
	return data, nil
}

func (d *database) List(prefix string) (names []string, err error) {
	results, err := d.fetch(between(prefix, prefix+"~"), "getAllKeys")
	if err != nil {
		return nil, err
	}
	for i := range results[0].Length() {
		names = append(names, results[0].Index(i).Index(0).String())
	}
	return slices.Compact(names), nil
}

// change commits one transaction, without waiting for it.
func (d *database) change(name string, replace bool, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	err := try(func() {
		transaction := d.db.Call("transaction", pieces, "readwrite", map[string]any{"durability": "relaxed"})
		transaction.Set("oncomplete", d.onEnd)
		transaction.Set("onabort", d.onEnd)
		d.pending++
		store := transaction.Call("objectStore", pieces)
		if replace {
			store.Call("delete", between(name, name))
		}
		if data != nil {
			piece := js.Global().Get("Uint8Array").New(len(data))
			js.CopyBytesToJS(piece, data)
			d.order = max(d.order+1, float64(time.Now().UnixMicro()))
			store.Call("put", piece, []any{name, d.order, js.Global().Get("Math").Call("random")})
		}
		transaction.Call("commit")
	})
	if err != nil {
		return err
	}
	return d.takeFailure()
}

func (d *database) takeFailure() (err error) {
	err, d.failure = d.failure, nil
	return err
}

func (d *database) Write(name string, data []byte) error {
	return d.change(name, true, append([]byte{}, data...))
}

func (d *database) Append(name string, data []byte) error { return d.change(name, false, data) }

func (d *database) Remove(name string) error { return d.change(name, true, nil) }

func (d *database) Flush() error {
	for d.pending > 0 {
		<-d.idle
	}
	return d.takeFailure()
}

// Lock uses Web Locks. A page served over plain HTTP from another machine has
// none, and there the check of each logged turn's number is the only guard.
func (d *database) Lock(name string) (func(), error) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return func() {}, nil
	}
	var release js.Value
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any { release = args[0]; return nil })
	defer keep.Release()
	untilReleased := js.Global().Get("Promise").New(keep)

	answer := make(chan error, 1)
	granted := js.FuncOf(func(js.Value, []js.Value) any { answer <- nil; return untilReleased })
	defer granted.Release()
	refused := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("name").String() == "TimeoutError" {
			answer <- ErrLocked
		} else {
			answer <- explain(args[0])
		}
		return nil
	})
	defer refused.Release()
	timeout := js.Global().Get("AbortSignal").Call("timeout", lockPatience.Milliseconds())
	locks.Call("request", databaseName+"/"+name, map[string]any{"signal": timeout}, granted).Call("catch", refused)
	if err := <-answer; err != nil {
		return nil, err
	}
	return func() { release.Invoke() }, nil
}
