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
	field := func(key string) chromedp.CSS { return chromedp.CSS("[data-tune=" + key + "]") }
	tab.Click("#tailor summary", "#force summary")
	tab.Do(chromedp.SendKeys(field("comedy"), kb.ArrowRight+kb.ArrowRight), chromedp.SendKeys(field("distance"), kb.ArrowLeft))
	tab.Do(chromedp.SetValue(field("arc"), "oath"), chromedp.SetValue(field("trait"), "brawler"))
	tab.Do(chromedp.SendKeys(field("name"), "Meg, O'Hara"))
	tab.Do(chromedp.SendKeys(field("decree"), "3"))
	tab.Wait(`document.querySelectorAll("#decrees li:not([hidden])").length === 3`)
	tab.Click("#play")
	tab.Playable()
	const want = "decree:3,comedy:2,distance:-1,arc:oath,name:Meg O'Hara,trait:brawler"
	if got := address(t, tab).Get("tune"); got != want {
		t.Errorf("the link's tune is %q, want %q", got, want)
	}
}
