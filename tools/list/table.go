package list

// Role is what a table's column is for.
type Role string

// The roles of a column.
const (
	Rolls   Role = "roll"
	Weights Role = "weight"
	Text    Role = "text"   // a list, and part of each row
	Detail  Role = "detail" // part of each row, but no list
	Unused  Role = "unused"
)

// Table is how some of a file's lists were read. A plain list is a table of one column.
type Table struct {
	// ID names the table in a Ruling. It changes when the table's first row does, or moves.
	ID        string
	Name      string
	Die       string // "" if there are no rolls, or they were only counted
	HasHeader bool
	Columns   []Column
	// Rows leaves out those with no text. Where a table is printed in halves, each half has its own.
	Rows  []Row
	Lists []List // as in File.Lists
}

// Column is one column of a table.
type Column struct {
	Name   string
	Role   Role
	Sample string // its first cell below the header
}

// Row is the cells that one roll gives together.
type Row struct {
	Line   int
	Roll   string // as it was written
	Cells  []Cell
	Weight float64 // 0 if it can never come up
}

// Cell is never empty.
type Cell struct {
	Column int // the first, where several columns are one list
	Text   string
}

// Ruling overrules how one table is read. What it leaves empty is still worked out.
type Ruling struct {
	Die       string
	HasHeader *bool
	Roles     map[int]Role // by the column's place, from 0
}
