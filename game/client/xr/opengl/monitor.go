package opengl

import (
	"image"
	"runtime"
	"sync"

	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
)

const glPackRowLength = 0x0D02

// Monitor draws a diorama for the window, which has no depth buffer of its own. It works on
// a thread of its own and reads its pictures back, which only a view that no head moves can wait for.
type Monitor struct {
	diorama.Inbox
	wake chan struct{}

	lock    sync.Mutex
	shot    rig.Shot
	picture *image.RGBA // not yet taken
	spare   *image.RGBA
	err     error
}

// OpenMonitor starts one.
func OpenMonitor() *Monitor {
	m := &Monitor{wake: make(chan struct{}, 1)}
	go func() {
		runtime.LockOSThread() // An OpenGL context belongs to a thread.
		err := m.run()
		m.with(func() { m.err = err })
	}()
	return m
}

func (m *Monitor) with(work func()) {
	m.lock.Lock()
	defer m.lock.Unlock()
	work()
}

// Shoot asks for a picture, with all the updates so far.
func (m *Monitor) Shoot(shot rig.Shot) {
	m.with(func() { m.shot = shot })
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// Collect shows a function the newest picture, bottom row first, if there is a new one. It returns why there will be no more, if so.
func (m *Monitor) Collect(use func(*image.RGBA)) (err error) {
	var picture *image.RGBA
	if m.with(func() { picture, m.picture, err = m.picture, nil, m.err }); picture != nil {
		use(picture)
		m.with(func() { m.spare = picture })
	}
	return err
}

// Close ends the monitor's thread.
func (m *Monitor) Close() { close(m.wake) }

func (m *Monitor) run() error {
	gl, err := NewContext()
	if err != nil {
		return err
	}
	defer gl.Close()
	p, err := NewPainter(gl)
	if err != nil {
		return err
	}
	texture, allocated := uint32(0), image.Point{}
	for range m.wake {
		var shot rig.Shot
		var picture *image.RGBA
		m.with(func() { shot, picture, m.spare = m.shot, m.spare, nil })
		if p.Take(&m.Inbox); picture == nil || picture.Rect.Size() != shot.Size {
			picture = image.NewRGBA(image.Rectangle{Max: shot.Size})
		}
		eyes := shot.Seen()
		size := image.Pt(shot.Size.X/len(eyes), shot.Size.Y)
		if size != allocated {
			gl.Call("glDeleteTextures", 1, &texture)
			texture, allocated = gl.NewTexture(size), size
		}
		for i, eye := range eyes {
			if err := p.Paint(texture, size, eye, shot.Hands); err != nil {
				return err
			}
			gl.Call("glBindFramebuffer", glReadFramebuffer, p.final)
			gl.Call("glPixelStorei", glPackRowLength, shot.Size.X)
			gl.Call("glReadPixels", 0, 0, size.X, size.Y, glRGBA, glUnsignedByte, &picture.Pix[4*i*size.X])
		}
		m.with(func() { m.picture = picture })
	}
	return nil
}
