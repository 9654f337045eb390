package solo_test

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const sampleRate = 44100

// renderSounds plays some sounds together for four seconds, and gives the samples as floats.
const renderSounds = `import(%q).then(async ({ perform }) => {
	const context = new OfflineAudioContext(1, 4 * 44100, 44100);
	for (const name of %q.split("+")) perform(context, name, %d);
	const bytes = new Uint8Array((await context.startRendering()).getChannelData(0).buffer);
	return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
})`

func wavOf(floats []byte) []byte {
	const pcmFloat, channels, sampleBytes = 3, 1, 4
	wav, _ := binary.Append(nil, binary.LittleEndian, struct {
		Riff          [4]byte
		Size          uint32
		Wave          [8]byte
		FormatSize    uint32
		Kind, Count   uint16
		Rate, PerSec  uint32
		Align, Bits   uint16
		Data          [4]byte
		SamplesLength uint32
	}{
		[4]byte([]byte("RIFF")), uint32(36 + len(floats)), [8]byte([]byte("WAVEfmt ")), 16, pcmFloat, channels,
		sampleRate, sampleRate * sampleBytes, sampleBytes, 8 * sampleBytes, [4]byte([]byte("data")), uint32(len(floats)),
	})
	return append(wav, floats...)
}

// SOUNDS names a folder in which to keep the files, to listen to.
func TestBrowserRendersEachSoundShortAndUnclipped(t *testing.T) {
	s := NewSite(t, Config{})
	b, folder, module := NewTab(t, s), cmp.Or(os.Getenv("SOUNDS"), t.TempDir()), s.Router.Site.Static("cards/sounds.js")
	b.Open("/")
	untried := b.Eval(fmt.Sprintf(`import(%q).then(({ sounds }) => Object.keys(sounds).join(" "))`, module))
	for _, c := range []struct {
		names       string
		amount      int
		least, most float64 // seconds
	}{
		{"flip", 0, 0.05, 0.2}, {"coins", 1, 0.2, 0.5}, {"coins", 38, 0.9, 1.3}, {"leave", 0, 0.2, 0.5}, {"relief", 0, 0.5, 0.9},
		// A heartbeat ends about when its card turns.
		{"heartbeat", 20, 0.5, 0.85}, {"heartbeat", 50, 0.9, 1.3}, {"heartbeat", 100, 1.6, 2.05},
		{"archdemon", 0, 0.7, 1.1}, {"caught", 0, 1.2, 1.7}, {"win", 0, 1.3, 1.9}, {"lose", 0, 0.8, 1.3}, {"chime", 0, 0.7, 1.2},
		{"flip+caught", 0, 1.2, 1.7}, {"flip+archdemon", 0, 0.7, 1.1}, {"coins+win", 12, 1.3, 1.9},
	} {
		floats, err := base64.StdEncoding.DecodeString(b.Eval(fmt.Sprintf(renderSounds, module, c.names, c.amount)))
		b.Must(err)
		peak, length := 0.0, 0
		for i := 0; i < len(floats); i += 4 {
			level := math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(floats[i:]))))
			if peak = max(peak, level); level > 0.001 {
				length = i + 4
			}
		}
		name, seconds := fmt.Sprintf("%s-%d.wav", c.names, c.amount), float64(length/4)/sampleRate
		b.Must(os.WriteFile(filepath.Join(folder, name), wavOf(floats[:length]), 0o600))
		t.Logf("%s: %.2f s, peak %.2f", name, seconds, peak)
		if peak < 0.08 || peak > 0.95 || seconds < c.least || seconds > c.most {
			t.Errorf("%s should be heard, not clip, and last %v to %v s", name, c.least, c.most)
		}
		untried = strings.Replace(untried, c.names, "", 1)
	}
	Equal(t, "sounds that were not rendered", strings.TrimSpace(untried), "")
}
