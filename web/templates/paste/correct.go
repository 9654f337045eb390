package paste

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/words"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// FormID is the form that holds the boxes. Corrections stand beside the reading, and name it as theirs.
const FormID = "own-form"

// What can be corrected at most. Two boxes of these stay under the 1,000 parts that a form may have.
const (
	MaxCorrectedTables  = 20
	MaxCorrectedColumns = 16
)

// RulingFields names the controls that correct one table.
type RulingFields string

// RulingFields returns the names for the box's i-th table.
func (b *Box) RulingFields(i int) RulingFields {
	return RulingFields(b.Field + "_" + strconv.Itoa(i+1))
}

// Table holds the table's ID, so that a correction does not pass to another table when the text changes.
func (f RulingFields) Table() string { return string(f) + "_id" }

// Die is what the table is rolled with.
func (f RulingFields) Die() string { return string(f) + "_die" }

// Header is whether its first row is a header.
func (f RulingFields) Header() string { return string(f) + "_header" }

// Role is what a column is for.
func (f RulingFields) Role(column int) string { return string(f) + "_role" + strconv.Itoa(column+1) }

// Roles are the values of a Role field.
func Roles() []string {
	return []string{string(list.Rolls), string(list.Weights), string(list.Text), string(list.Detail), string(list.Unused)}
}

// Forget drops the table's corrections.
func (f RulingFields) Forget() string { return string(f) + "_forget" }

// correction is the controls for one table.
type correction struct {
	Fields            RulingFields
	ID, Title         string
	Die, DieAsRead    string
	Questions         []question
	IsRuled, IsOnShow bool
}

// question is a group of radio buttons.
type question struct {
	Field, Label, Sample string
	Answers              []answer
}

// answer is one radio button. The reader's own answer has no Value, so it stays free to change.
type answer struct {
	ID, Value, Label string
	IsChecked        bool
}

func (q *question) offer(value, label string, isChecked, isRuled bool) {
	a := answer{ID: q.Field + "-" + value, Value: value, Label: label, IsChecked: isChecked}
	if isChecked && !isRuled {
		a.Value = ""
	}
	q.Answers = append(q.Answers, a)
}

// corrections has the controls for the tables in use, and for any other that was corrected or refused.
func (b *Box) corrections(p layout.Page) (corrections []correction) {
	inUse := map[string]bool{}
	for _, s := range b.sources() {
		inUse[s.table.ID] = true
	}
	for i, table := range b.File.Tables {
		ruling, isRuled := b.Rulings[table.ID]
		isRefused := len(b.File.Lists) == 0 && i == len(b.File.Tables)-1
		if !isRuled && !isRefused && (!inUse[table.ID] || len(b.File.Lists) == 0) || len(table.Columns) == 0 {
			continue
		}
		if len(corrections) == MaxCorrectedTables {
			break
		}
		c := correction{
			Fields: b.RulingFields(len(corrections)), ID: table.ID, Title: p.T("paste.correct"),
			Die: ruling.Die, DieAsRead: cmp.Or(table.Die, p.T("paste.die_example")), IsRuled: isRuled, IsOnShow: isRuled || isRefused,
		}
		if len(b.File.Tables) > 1 {
			c.Title = p.T("paste.correct_named", "name", tableName(p, i, table))
		}
		c.Questions = questions(p, c.Fields, table, ruling)
		corrections = append(corrections, c)
	}
	return corrections
}

// firstRow is enough of a table's first row to know it by.
func firstRow(table list.Table) string {
	var cells []string
	for _, column := range table.Columns[:min(len(table.Columns), MaxCorrectedColumns)] {
		cell := column.Sample
		if table.HasHeader {
			cell = column.Name
		}
		if cell != "" {
			cells = append(cells, words.Excerpt(cell))
		}
	}
	return words.Excerpt(strings.Join(cells, " · "))
}

func questions(p layout.Page, fields RulingFields, table list.Table, ruling list.Ruling) []question {
	header := question{Field: fields.Header(), Label: p.T("paste.first_row"), Sample: firstRow(table)}
	header.offer("true", p.T("paste.header"), table.HasHeader, ruling.HasHeader != nil)
	header.offer("false", p.T("paste.no_header"), !table.HasHeader, ruling.HasHeader != nil)
	all := []question{header}
	if len(table.Columns) == 1 {
		return all
	}
	for place, column := range table.Columns[:min(len(table.Columns), MaxCorrectedColumns)] {
		q := question{Field: fields.Role(place), Label: columnName(p, place, column), Sample: words.Excerpt(column.Sample)}
		for _, role := range Roles() {
			q.offer(role, p.T("paste.role."+role), string(column.Role) == role, ruling.Roles[place] != "")
		}
		all = append(all, q)
	}
	return all
}
