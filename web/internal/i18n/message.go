package i18n

import (
	"fmt"
	"strings"
)

// Message is a key and its arguments, to be put into words once the language is known.
type Message struct {
	key  string
	args []any
}

// M takes what T takes.
func M(key string, args ...any) Message { return Message{key: key, args: args} }

// Key names the message.
func (m Message) Key() string { return m.key }

// Say puts a message into words.
func (l *Language) Say(m Message) string { return l.T(m.key, m.args...) }

// T returns a message with each {name} filled in. The arguments are pairs of a name and
// a value, which may be a Message. {{name}} gives a name in braces. A key or an argument
// that is missing comes back in double brackets, which tests look for on every page.
func (l *Language) T(key string, args ...any) string {
	message, known := l.messages[key]
	if !known {
		return "[[" + key + "]]"
	} else if !strings.Contains(message, "{") {
		return message
	}
	text := make([]byte, 0, 192)
	for {
		before, after, found := strings.Cut(message, "{")
		if text = append(text, before...); !found {
			return string(text)
		}
		var name string
		if name, message, _ = strings.Cut(after, "}"); strings.HasPrefix(name, "{") {
			text = append(text, name...)
			continue
		}
		switch value := argument(args, name).(type) {
		case nil:
			text = append(text, "[["+key+"]]"...)
		case Message:
			text = append(text, l.Say(value)...)
		default:
			text = fmt.Append(text, value)
		}
	}
}

func argument(args []any, name string) any {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] == name {
			return args[i+1]
		}
	}
	return nil
}
