package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lawfall/web/chromium"
)

func TestTailoringTravelsInTheLink(t *testing.T) {
	h := serve(t)
	tab := chromium.Launch(t)
	tab.Go(h.link)
	tab.Do(
		chromedp.Click("#tailor summary"), chromedp.Click("#force summary"),
		chromedp.SendKeys(`[data-tune=comedy]`, kb.ArrowRight+kb.ArrowRight), chromedp.SendKeys(`[data-tune=distance]`, kb.ArrowLeft),
		chromedp.SetValue(`[data-tune=arc]`, "oath"), chromedp.SetValue(`[data-tune=trait]`, "brawler"),
		chromedp.SendKeys("#guest", "Meg, O'Hara"),
		chromedp.Click("#play"),
	)
	tab.Playable()
	const want = "comedy:2,distance:-1,arc:oath,name:Meg O'Hara,trait:brawler"
	if got := address(t, tab).Get("tune"); got != want {
		t.Errorf("the link's tune is %q, want %q", got, want)
	}
}
