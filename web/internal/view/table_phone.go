package view

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/table"
)

// TablePhone is a table as one visitor sees it.
type TablePhone struct {
	Table
	You    table.Standing
	Notice string // the name of what the visitor must be told, or ""
}

// Message is the notice in words.
func (p *TablePhone) Message() string {
	if p.Notice == "" {
		return ""
	}
	return p.T("table.notice." + p.Notice)
}

// ChoiceName is "stay" or "leave".
func (p *TablePhone) ChoiceName() string {
	if p.You.Choice == game.Leave {
		return "leave"
	}
	return "stay"
}
