package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

type kibibytes int

func (k kibibytes) String() string {
	if k == 0 {
		return "measured on Linux only"
	}
	return fmt.Sprintf("%.0f MB", float64(k)*1024/1e6)
}

// tabMemory gives the memory as it stands, and once the page's own garbage is gone.
func (b *browser) tabMemory(t tab) string {
	before := b.rendererMemory()
	must(chromedp.Call(t.ctx, heapprofiler.CollectGarbage, cdp.Empty{}))
	time.Sleep(3 * time.Second) // freed pages go back to the system in the background
	return fmt.Sprintf("%v (%v collected)", before, b.rendererMemory())
}

// rendererMemory is the private memory of the largest renderer, as Chromium's task manager counts it.
func (b *browser) rendererMemory() (largest kibibytes) {
	for _, process := range must(chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})).ProcessInfo {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.ID))
		_, figure, _ := strings.Cut(string(status), "RssAnon:")
		var private kibibytes
		if _, err := fmt.Sscan(figure, &private); err == nil && process.Type == "renderer" {
			largest = max(largest, private)
		}
	}
	return largest
}
