package dice

// parseUsual reads the shape that most rolls have, such as "d20+5" and "4d6kh3", in one pass and one
// allocation. It gives the tree that the parser would, or nil for any other text. FuzzParse holds it to that.
func parseUsual(text string) *Expr {
	count, at := shortNumber(text, 0)
	if at == 0 {
		count = 1
	}
	if at == len(text) || text[at] != 'd' {
		return nil
	}
	sidesAt := at + 1
	sides, at := shortNumber(text, sidesAt)
	if sides == 0 {
		return nil
	}
	kept := keepAll()
	if at+2 < len(text) {
		if how := spelt([]byte(text[at : at+2])); how&anyKeep != 0 && isDigit(text[at+2]) {
			var n int64
			n, at = shortNumber(text, at+2)
			kept.add(how, n)
		}
	}
	bonus, end := shortNumber(text, at+1)
	if at < len(text) && (text[at] != '+' && text[at] != '-' || end == at+1 || end < len(text)) {
		return nil
	}

	tree := &struct {
		Expr
		dice                pool
		sum                 operation
		count, sides, bonus constant
	}{}
	tree.count.value, tree.sides = whole(count), constant{located{sidesAt}, whole(sides)}
	tree.dice.count, tree.dice.sides, tree.dice.clamp, tree.dice.keep = &tree.count, &tree.sides, span{-far, far}, kept
	tree.typed, tree.root, tree.repeats = text, &tree.dice, 1
	if at < len(text) {
		tree.bonus, tree.root = constant{located{at + 1}, whole(bonus)}, &tree.sum
		tree.sum.at, tree.sum.kind, tree.sum.pair, tree.sum.operands = at, plus, [2]node{&tree.dice, &tree.bonus}, tree.sum.pair[:]
		if text[at] == '-' {
			tree.sum.kind, bonus = minus, -bonus
		}
	}
	first, last := kept.window(count)
	tree.limits = between(last-first+bonus, (last-first)*sides+bonus)
	return &tree.Expr
}

// shortNumber reads up to four digits, which are within every limit.
func shortNumber(text string, at int) (value int64, end int) {
	for end = at; end < len(text) && end < at+4 && isDigit(text[end]); end++ {
		value = 10*value + int64(text[end]-'0')
	}
	return value, end
}
