package main

import (
	"cmp"
	"io"
	"strings"
	"testing"
)

func TestAFlagBeatsItsVariableWhichBeatsTheDefault(t *testing.T) {
	for _, c := range []struct {
		variables env
		args      []string
		want      string
	}{
		{nil, nil, ":8080"},
		{env{"PORT": "1"}, nil, ":1"},
		{env{"PORT": "1", "ARCHDEMON_ADDR": ":2"}, nil, ":2"},
		{env{"PORT": "1", "ARCHDEMON_ADDR": ":2"}, []string{"-addr", ":3"}, ":3"},
	} {
		if s, err := parseSettings(c.args, c.variables.get, io.Discard); err != nil || s.addr != c.want {
			t.Errorf("%v %v: got %q, %v; want %q", c.variables, c.args, s.addr, err, c.want)
		}
	}
}

func TestABadSettingStopsStartUpWithOneLine(t *testing.T) {
	taken := start(t, env{"ARCHDEMON_SECRET": testSecret}).addr
	for _, c := range []struct{ args, secret, says string }{
		{"-addr 8080", "", `gives "8080": use a port`},
		{"-addr :99999", "", "0 to 65535"},
		{"-addr " + taken, "", "choose another address with -addr"},
		{"-base-url example.com", "", "must look like https://"},
		{"-log-format xml", "", "use text or json"},
		{"-colour", "", "not defined: -colour"},
		{"serve", "", `unknown command "serve"`},
		{"-addr :1 healthcheck", "", "a command goes before the flags"},
		{"", "hunter2", "ARCHDEMON_SECRET: secret 1 has 7 characters, and needs 32"},
		{"", " , ", "holds no secret"},
	} {
		variables := env{"ARCHDEMON_SECRET": cmp.Or(c.secret, testSecret), "ARCHDEMON_ADDR": taken}
		var out strings.Builder
		err := run(t.Context(), strings.Fields(c.args), variables.get, &out)
		if err == nil || !strings.Contains(err.Error(), c.says) || strings.ContainsAny(err.Error(), "\n") || out.Len() > 0 {
			t.Errorf("%q: got %v and %q, want only %q", c.args, err, &out, c.says)
		}
	}
}
