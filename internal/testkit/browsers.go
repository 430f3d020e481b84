package testkit

import (
	"context"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/run/scratch"
)

// Browse opens a path of a server in chromium or firefox-esr, until the test ends. The
// server is also the browser's proxy, so that none of its own traffic leaves the machine.
func Browse(t testing.TB, browser string, server *httptest.Server, path string) {
	t.Helper()
	tool, proxy := Need(t, browser), server.Listener.Addr().(*net.TCPAddr)
	profile, err := scratch.New() // A test's own folder must be empty at its end, and a browser's children linger.
	if err != nil {
		t.Fatal(err)
	}
	args := []string{"--headless", "--no-sandbox", "--disable-component-update", "--disable-quic",
		"--remote-debugging-port=0", "--user-data-dir=" + profile.Path, "--proxy-server=" + proxy.String()}
	if browser != "chromium" {
		args = []string{"--headless", "--no-remote", "--profile", profile.Path}
		if err := os.WriteFile(filepath.Join(profile.Path, "user.js"), firefoxSettings(proxy), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, tool, append(args, server.URL+path)...)
	cmd.Env = append(os.Environ(), "HOME="+profile.Path)
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait() // It has been killed.
		profile.Remove()
	})
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
}

func firefoxSettings(proxy *net.TCPAddr) []byte {
	var settings strings.Builder
	for name, value := range map[string]any{
		"network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": proxy.IP.String(), "network.proxy.http_port": proxy.Port,
		"network.proxy.ssl": proxy.IP.String(), "network.proxy.ssl_port": proxy.Port,
		"network.dns.disabled": true, "network.connectivity-service.enabled": false,
		"network.captive-portal-service.enabled": false,
	} {
		fmt.Fprintf(&settings, "user_pref(%q, %#v);\n", name, value)
	}
	return []byte(settings.String())
}
