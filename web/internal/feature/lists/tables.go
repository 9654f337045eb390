package lists

import "github.com/archdemon/archdemon/tools/list"

type tableJSON struct {
	Name    string       `json:"name"`
	Die     string       `json:"die"`
	Columns []columnJSON `json:"columns"`
	Rows    []rowJSON    `json:"rows"`
}

type columnJSON struct {
	Name string    `json:"name"`
	Role list.Role `json:"role"`
}

type rowJSON struct {
	Roll   string     `json:"roll"`
	Cells  []cellJSON `json:"cells"`
	Chance float64    `json:"chance"`
}

type cellJSON struct {
	Column int    `json:"column"`
	Text   string `json:"text"`
}

func tablesJSON(read []list.Table) (out []tableJSON) {
	for _, table := range read {
		total := 0.0
		for _, row := range table.Rows {
			total += row.Weight
		}
		if total == 0 {
			continue
		}
		t := tableJSON{Name: table.Name, Die: table.Die}
		for _, column := range table.Columns {
			t.Columns = append(t.Columns, columnJSON{column.Name, column.Role})
		}
		for _, row := range table.Rows {
			cells := make([]cellJSON, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = cellJSON(cell)
			}
			t.Rows = append(t.Rows, rowJSON{row.Roll, cells, row.Weight / total})
		}
		out = append(out, t)
	}
	return out
}
