package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/page"

	"lawfall/web/chromium"
)

const overTheRun = `document.body.dataset.view == "game" && lawfall.status() !== null`

func paste(tab *chromium.Tab, text string) {
	chromium.Eval[bool](tab, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`, text))
}

func TestThePageSaysWhatHappenedOverTheRun(t *testing.T) {
	tab, h := play(t, "?seed=ash")
	paste(tab, h.link+"?seed=elm#beat=AQID")
	hears(tab, "That Cannot Be Opened")
	tab.Wait(overTheRun)
	chromium.Eval[bool](tab, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([new Uint8Array(65 << 20)], "holiday.mp4"));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`)
	hears(tab, "is over 64 MB")
	tab.Wait(overTheRun)

	chromium.Eval[bool](tab, `(navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError")), true)`)
	tab.Press("Escape", "Escape", "F2")
	tab.Wait(`document.querySelector("#share").open`)
	tab.Click("#share button")
	tab.Wait(`document.activeElement.tagName == "CANVAS"`)
	tab.Press("Space")
	tab.Wait("lawfall.status().turn == 1")
	if chromium.Eval[bool](tab, `document.querySelector("#messages").textContent.includes("was copied")`) {
		t.Error("the game claims a copy that the browser refused")
	}
	chromium.Eval[bool](tab, `(navigator.clipboard.writeText = async () => {}, true)`)
	tab.Press("F2")
	hears(tab, "was copied")
}

func TestForbiddenStorageIsSaidOnTheStartPage(t *testing.T) {
	h, tab := serve(t), chromium.Launch(t)
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("no", "SecurityError"); } })`,
	})
	tab.Go(h.link)
	tab.Wait(`document.querySelector("#notices").checkVisibility() && document.querySelector("#notices").innerText.includes("the browser forbids it")`)
}
