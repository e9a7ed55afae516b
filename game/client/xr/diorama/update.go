package diorama

import (
	"time"
	"unsafe"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
)

// The one texture has the frame's two sheets on its left, and the diorama's own pictures beside them.
const TextureWidth, TextureHeight = paint.SheetSide + ownWidth, 2 * paint.SheetSide

// Vertex is a corner of a quad. U and V are in texels, and the colour is premultiplied.
type Vertex struct {
	At     space.Vector
	U, V   float32
	Colour paint.Colour
	Lit    float32 // how much the light map counts, from 0 to 1
	// within is the texels that its quad may show. A pixel on an edge is shaded from its middle, which can lie outside the quad.
	within span
}

// Quad is two triangles: corners 0, 1, 2 and 2, 1, 3.
type Quad [4]Vertex

// bound works out which texels the quad may show.
func (q *Quad) bound() {
	within := span{min(q[0].U, q[1].U, q[2].U, q[3].U), min(q[0].V, q[1].V, q[2].V, q[3].V), max(q[0].U, q[1].U, q[2].U, q[3].U), max(q[0].V, q[1].V, q[2].V, q[3].V)}
	for i := range q {
		q[i].within = within
	}
}

// VertexBytes is the size of a Vertex, which is all float32s.
const VertexBytes = int(unsafe.Sizeof(Vertex{}))

// Attributes is how many floats each of the vertex shader's inputs takes, in order.
var Attributes = [...]int{3, 2, 4, 1, 4}

// Edit replaces some of the quads in the one buffer, which holds BufferQuads.
type Edit struct {
	First int
	Quads []Quad
}

// Bytes returns the quads as the GPU takes them.
func (e Edit) Bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&e.Quads[0])), 4*VertexBytes*len(e.Quads))
}

// Holder is what a draw's matrix is given from.
type Holder uint8

// The holders. A hand's is its aim, which a painter takes from the newest pose.
const (
	Room Holder = iota
	LeftHand
	RightHand
	Holders
)

// Depth is how a draw uses the depth buffer.
type Depth uint8

// The uses of depth. Those that are not Solid are blended.
const (
	Solid     Depth = iota // hides, and is hidden
	Sheer                  // is hidden only
	Depthless              // neither
)

// Values is the shaders' uniform of that name.
type Values struct {
	Place space.Matrix
	// The point of the mesh that lies at Place glides from From to To.
	From   space.Vector
	Radius float32 // of the circle round that point beyond which nothing shows, or 0
	To     space.Vector
	Cutoff float32    // what is less opaque than this is not drawn
	Light  [4]float32 // the scale and then the offset that turn X and Z into the light map's texels
	Tint   paint.Colour
}

// ValueVectors is how many vec4s Values fills.
const ValueVectors = int(unsafe.Sizeof(Values{})) / 16

// Bytes returns the values as the GPU takes them.
func (v *Values) Bytes() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(v)), 16*ValueVectors) }

// Draw is one draw call for one eye.
type Draw struct {
	First, Quads int
	Holder       Holder
	Depth        Depth
	Values       Values
}

// Update is what has changed since the last. It shares no memory with the diorama, and nobody may change it.
type Update struct {
	Patches []paint.Upload
	Edits   []Edit
	Draws   []Draw // all of them, in order
}

// glide is the time in which the map slides all but 1/e of the way.
const glide = 90 * time.Millisecond

// The shaders, after a line that names GLSL 3.30 or GLSL ES 3.00. A painter gives them the
// eye, the draw's holder and values, and the seconds since it was given the update.
const (
	VertexShader = `
uniform mat4 projection, view, holder;
uniform vec4 values[8];
uniform float since;
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 source;
layout(location = 2) in vec4 colour;
layout(location = 3) in float lit;
layout(location = 4) in vec4 within;
flat out vec4 bounds;
out vec2 texel;
out vec4 tint;
out vec3 lamp;
out vec3 edge;
void main() {
  vec3 p = position - mix(values[5].xyz, values[4].xyz, exp(-since / 0.09));
  float radius = values[4].w;
  edge = vec3(0, 0, values[5].w);
  if (radius > 0.0) { // Things rise from the rim as the map slides, so that none is seen cut open.
    p.y = max(p.y * mix(0.04, 1.0, smoothstep(0.0, 22.0, radius - length(p.xz))), -0.2 * radius);
    edge.xy = p.xz / radius;
  }
  texel = source;
  bounds = within;
  tint = colour * values[7];
  lamp = vec3(position.xz * values[6].xy + values[6].zw, lit);
  gl_Position = projection * (view * (holder * (mat4(values[0], values[1], values[2], values[3]) * vec4(p, 1))));
}`
	FragmentShader = `
precision highp float;
uniform sampler2D sheet;
flat in vec4 bounds;
in vec2 texel;
in vec4 tint;
in vec3 lamp;
in vec3 edge;
out vec4 colour;
void main() {
  // Texels keep their square edges at any size, and only the screen pixel on an edge is blended.
  vec2 size = vec2(textureSize(sheet, 0)), inset = min(0.5 * (bounds.zw - bounds.xy), 0.5 * min(fwidth(texel), 1.0));
  vec2 inside = clamp(texel, bounds.xy + inset, bounds.zw - inset), seam = floor(inside + 0.5);
  vec2 at = seam + clamp((inside - seam) / clamp(fwidth(texel), 0.001, 1.0), -0.5, 0.5);
  colour = textureLod(sheet, at / size, 0.0);
  float reach = length(edge.xy);
  if (colour.a < edge.z || reach > 1.0) discard;
  if (edge.z > 0.0) colour /= colour.a;
  colour *= tint;
  colour.rgb *= mix(vec3(1), 2.0 * textureLod(sheet, lamp.xy / size, 0.0).rgb, lamp.z) * (1.0 - 0.5 * smoothstep(0.9, 1.0, reach));
}`
)
