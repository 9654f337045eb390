package list

import (
	"cmp"
	"context"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/internal/work"
)

// What each step takes of a request's budget. These follow memory as much as time.
const (
	byteEffort   = 60     // of the file
	tableEffort  = 20_000 // trying one way to read a table
	columnEffort = 1000
	cellEffort   = 300
	sumEffort    = 1_000_000 // the odds of dice that are added up
	rollEffort   = 20        // trying one roll against one die
)

// Read finds the lists in a file or a paste. Its error is an *Error.
func Read(data []byte) (File, error) {
	file, err := ReadContext(context.Background(), data, nil)
	if err != nil {
		return File{}, err
	}
	return file, nil
}

// ReadContext is Read with rulings, by the IDs of their tables. A ruling for no table is ignored.
// With an *Error, it still returns the Tables up to the faulty one, since a ruling may mend that.
// It stops with the context's error soon after that ends.
func ReadContext(ctx context.Context, data []byte, rulings map[string]Ruling) (File, error) {
	if len(data) > MaxBytes {
		return File{}, &Error{Cause: TooLarge}
	}
	budget := work.Of(ctx)
	if !budget.Spend(byteEffort * len(data)) {
		return File{}, budget.Err()
	}
	decoded, guess := text.Decode(data)
	if at := strings.IndexByte(decoded, 0); at >= 0 {
		return File{}, &Error{Cause: NotText, Line: lineAt(decoded, at)}
	}
	r := &reader{rulings: rulings, budget: budget, dice: diceBag{made: map[string][]die{}, budget: budget}}
	r.ofRecords, r.ofLines = cutters()
	if guess != "" {
		r.note(guessedEncoding, 0, guess)
	}
	if at := strings.Index(decoded, "\uFFFD"); at >= 0 {
		r.note(lostCharacters, lineAt(decoded, at), "")
	}
	r.tables = make([]Table, 0, min(strings.Count(decoded, "\n#")+1, MaxEntries))
	if err := r.readFile(decoded); budget.Err() != nil {
		return File{}, budget.Err()
	} else if err != nil {
		return File{Tables: r.tables}, err
	}
	r.dropProse(decoded)
	file := File{Lists: make([]List, 0, len(r.tables)), Tables: r.tables}
	for _, table := range r.tables {
		file.Lists = append(file.Lists, table.Lists...)
	}
	if len(file.Lists) == 0 {
		return File{Tables: r.tables}, &Error{Cause: Empty}
	}
	file.Notes = r.inOrder()
	return file, nil
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}

// reader holds what the sections of one file share.
type reader struct {
	notebook
	budget             *work.Budget
	rulings            map[string]Ruling
	ofRecords, ofLines []cutter
	dice               diceBag
	entries            int // so far, before merging
	tables             []Table
	// prose is the tables that are skipped if the file turns out to have marked ones.
	prose     []paragraphs
	hasMarked bool
}

func (r *reader) readFile(file string) error {
	if source, isJSON := findJSON(file); isJSON {
		grids, err := cutJSON(source, &r.notebook)
		for _, g := range grids {
			if err := r.keep(r.interpret(g, heading{}, Ruling{})); err != nil {
				return err
			}
			if table := r.tables[len(r.tables)-1]; len(table.Lists) == 1 && g.title != "" {
				table.Lists[0].Name = g.title
			}
		}
		return err
	}
	for s := range sections(file) {
		if err := r.readSection(s); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readSection(s section) error {
	if len(s.lines) > maxLines {
		return &Error{Cause: TooMany}
	}
	readings, err := r.choose(s)
	if err != nil {
		return err
	}
	first := len(r.tables)
	for _, t := range readings {
		if err := r.keep(t); err != nil {
			return err
		}
	}
	// One list goes by its heading. Several go by their columns, or else by their titles.
	for _, table := range r.tables[first:] {
		switch {
		case len(table.Lists) != 1:
		case len(readings) == 1 && s.heading.text != "":
			table.Lists[0].Name = s.heading.text
		case len(readings) > 1:
			table.Lists[0].Name = cmp.Or(table.Lists[0].Name, table.Name)
		}
	}
	return nil
}

// keep adds a table to the file. A ruling changes what its cells mean, but not which cut was chosen.
func (r *reader) keep(t *reading) error {
	id := t.id()
	if ruling, found := r.rulings[id]; found {
		g := t.grid
		if ruling.Die != "" && t.pools == nil {
			g = unfoldRolls(g)
		}
		t = r.interpret(g, t.heading, ruling)
	}
	if err := r.budget.Err(); err != nil {
		return err
	}
	r.tables = append(r.tables, t.outline(id))
	r.noteUnusedRolls(t)
	return r.build(t, &r.tables[len(r.tables)-1])
}
