package web_test

import (
	"testing"

	"lawfall/web/chromium"
)

// eavesdrop makes loudness() give the peak of what is going to the page's speakers.
const eavesdrop = `(() => {
  const { connect } = AudioNode.prototype, samples = new Float32Array(8192);
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      const tap = connect.call(this, new AnalyserNode(this.context, { fftSize: samples.length }));
      globalThis.loudness = () => (tap.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs)));
    }
    return connect.call(this, to);
  };
  return true;
})()`

func TestSoundStartsAtAGestureAndMuteStopsIt(t *testing.T) {
	tab, _ := play(t, "?seed=ash")
	chromium.Eval[bool](tab, eavesdrop)
	tab.Press("ArrowLeft")
	tab.Wait("globalThis.loudness?.() > 0.02")
	tab.Press("F9")
	tab.Wait("loudness() < 1e-6")
	tab.Press("F9")
	tab.Wait("loudness() > 0.02")
}
