package corpus

func (r *reader) chooseDelimiter() byte {
	if hasHeader(r.content) {
		return ','
	}
	return 0
}

func hasHeader(content string) bool {
	for row := range rowsOf(content, 0, ',') {
		return roleNamed(row.cell(0)) == RoleText
	}
	return false
}

func roleNamed(name string) Role {
	return map[string]Role{"sentence": RoleText, "word": RoleWord}[name]
}

func (r *reader) readTable(delimiter byte) {
	r.Format = Table
	for row := range rowsOf(r.content, 0, delimiter) {
		if row.offset > 0 && !row.isBlank() {
			r.context.write(row.cell(0))
			var labels []string
			if label := row.cell(1); label != "" {
				labels = []string{label}
			}
			r.add(Instance{Labels: labels}, row.offset)
		}
	}
}

func (r *reader) readPlain() {
	r.Format = Lines
	for row := range rowsOf(r.content, 0, '\n') {
		if !row.isBlank() {
			r.context.write(row.raw)
			r.add(Instance{}, row.offset)
		}
	}
}
